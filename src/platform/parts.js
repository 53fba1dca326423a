// Fetches the lazy parts and links them into the running app. `lazy.rs` is the other side.
// The builder adds this to wasm-bindgen's glue, which keeps it out of the first response.

/**
 * @param {object} page
 * @param {(file: string) => Promise<WebAssembly.Module>} page.compile
 * @param {(file: string) => Promise<unknown>} page.addStyle
 * @param {(file: string) => Promise<unknown>} page.addWords
 * @param {Promise<WebAssembly.Exports>} page.running
 * @param {(isAnyMissed: boolean) => void} page.report whether something on screen waits in vain
 */
export function lazyParts({ compile, addStyle, addWords, running, report }) {
  /** Each part, its words, and the numbers of its code, as in `learn,rest,3,7 play,early,7`. */
  const LISTED = "%PARTS%";
  const filesOf = new Map(LISTED.split(" ").map((entry) => [entry.split(",")[0], entry.split(",").slice(1)]));
  /** @type {Set<string>} */
  const here = new Set();
  /** @type {Set<string>} */
  const missed = new Set();
  /** @type {Map<string, Promise<unknown>>} */
  const started = new Map();

  /**
   * Does a job once; a failure leaves room for another try.
   * @param {string} key
   * @param {() => Promise<unknown>} job
   */
  function once(key, job) {
    const done = started.get(key) || job();
    started.set(key, done);
    done.catch(() => started.delete(key));
    return done;
  }

  /** @param {string} file */
  const addCode = async (file) => WebAssembly.instantiate(await compile(file), { __wasm_split: await running });

  /** @param {string} file */
  const load = (file) => once(file, () => (file.endsWith(".css") ? addStyle : file.endsWith(".json") ? addWords : addCode)(`extras-${file}`));

  /** @param {string} part */
  const link = (part) =>
    once(part, async () => {
      const [words, ...code] = filesOf.get(part) ?? [];
      if (words) await Promise.all([...code.map((number) => `${number}.wasm`), "parts.css", `${words}.json`].map(load));
      here.add(part);
      if (missed.delete(part)) report(missed.size > 0);
      dispatchEvent(new Event("nimpart"));
    });

  /** @param {string} part */
  function want(part) {
    if (here.has(part)) return true;
    link(part).catch(() => {
      missed.add(part);
      report(true);
    });
    return false;
  }

  /** @param {string} part */
  const linkAhead = (part) => link(part).catch(() => {});

  addEventListener("online", () => missed.forEach(want));
  return {
    want,
    linkAhead,
    /** One at a time, so that a part that is wanted meanwhile has most of the line. */
    async linkAll() {
      for (const part of filesOf.keys()) await linkAhead(part);
    },
  };
}
