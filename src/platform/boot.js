// Runs before anything is painted. It starts the WebAssembly, keeps taps that come
// before it, and speaks up when it cannot run. `page.rs` is the other side.
(() => {
  const root = document.documentElement;
  const build = root.dataset.build;
  const framed = self !== top;
  /** All that the first move does not need waits this long, so that it is not in the way. */
  const REST_DELAY_MS = 1000;
  const LONGEST_PRESS_MS = 500;

  /** @type {Set<string>} */
  const noticesShown = new Set();
  /** @type {string[]} */
  const earlyTaps = [];
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let extras;
  let pressEnded = Promise.resolve();

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  function hasSavedGame() {
    try {
      return !framed && localStorage.getItem("nim.games") !== null;
    } catch {
      return false;
    }
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   */
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

  /**
   * @param {string} text
   * @param {HTMLElement[]} actions
   */
  async function notify(text, ...actions) {
    if (noticesShown.has(text)) return;
    noticesShown.add(text);
    await parsed;
    const notice = element("div", { className: "alert" });
    notice.setAttribute("role", "alert");
    notice.append(element("p", { textContent: text }), ...actions);
    document.getElementById("notices")?.append(notice);
  }

  /** @param {string} text */
  function fail(text) {
    const reload = element("button", { textContent: "Reload", onclick: () => location.reload() });
    const link = element("a", { textContent: `Open the game: ${location.href}`, href: location.href, target: "_blank" });
    notify(text, framed ? link : reload);
  }

  /**
   * @param {string} name
   * @param {string} type
   */
  const fileOf = (name, type) => `./${name}-${build}.${type}`;

  /**
   * Makes one part of the app ready, code and styles together.
   * @param {string} name
   * @param {Response} response the part's WebAssembly, which may still be arriving
   */
  async function prepare(name, response) {
    // Only a host that names the type lets it be compiled as it arrives.
    const compiled =
      response.headers.get("content-type") === "application/wasm"
        ? WebAssembly.compileStreaming(response)
        : response.arrayBuffer().then(WebAssembly.compile);
    const styled = parsed.then(
      () =>
        new Promise((onload, onerror) => {
          document.head.append(element("link", { rel: "stylesheet", href: fileOf(name, "css"), onload, onerror }));
        }),
    );
    return (await Promise.all([compiled, styled]))[0];
  }

  async function start() {
    const response = await fetch(fileOf("nim", "wasm"));
    // The small files are asked for second, off the way to the first paint. They still come first.
    const [module, glue] = await Promise.all([prepare("nim", response), import(fileOf("nim", "js"))]);
    await pressEnded;
    await glue.default({ module_or_path: module });
  }

  /** The second part, fetched once; a failure leaves room for another try. */
  function compileExtras() {
    if (!extras) {
      extras = fetch(fileOf("extras", "wasm")).then((response) => prepare("extras", response));
      extras.catch(() => (extras = undefined));
    }
    return extras;
  }

  function cannotLoad() {
    fail(
      self.WebAssembly
        ? "Nim could not load. Check your connection, then reload."
        : "Nim needs WebAssembly, which is off in this browser. Turn it on, or try another browser.",
    );
  }

  /** @param {unknown} error */
  function reportPanic(error) {
    if (!(self.WebAssembly && error instanceof WebAssembly.RuntimeError)) return;
    root.classList.add("broken");
    fail("Something went wrong in Nim. Reload to go on with your game from its last move.");
  }

  /** The worker comes second, so that it finds the second part in the browser's cache. */
  async function fetchTheRest() {
    await compileExtras();
    dispatchEvent(new Event("nimextras"));
    if (!framed) await navigator.serviceWorker?.register("sw.js");
  }

  /** @param {MouseEvent} event */
  function keepEarlyTap({ target }) {
    const control = target instanceof Element && target.closest("#app :is(button, input)");
    if (!control) return;
    earlyTaps.push(control.id);
    if (!control.matches(".heap")) return;
    for (const heap of document.querySelectorAll(".heap")) heap.setAttribute("aria-pressed", `${heap === control}`);
  }

  /** A press that straddled the swap to the live board would make no click, so the swap waits. */
  function holdSwap() {
    pressEnded = new Promise((resolve) => {
      addEventListener("click", () => resolve(), { once: true });
      setTimeout(resolve, LONGEST_PRESS_MS);
    });
  }

  /** @param {FocusEvent} event */
  function keepEarlyFocus({ target }) {
    if (target instanceof Element) root.dataset.focus = target.id;
  }

  addEventListener("error", ({ error }) => reportPanic(error));
  addEventListener("unhandledrejection", ({ reason }) => reportPanic(reason));

  const early = new AbortController();
  addEventListener("click", keepEarlyTap, { signal: early.signal });
  addEventListener("pointerdown", holdSwap, { signal: early.signal });
  addEventListener("focusin", keepEarlyFocus, { signal: early.signal });
  addEventListener("hashchange", () => root.classList.add("waiting"), { signal: early.signal });

  self.nimPage = {
    started() {
      early.abort();
      root.classList.remove("waiting", "opening");
      document.getElementById(root.dataset.focus ?? "")?.focus({ preventScroll: true });
      queueMicrotask(() => earlyTaps.forEach((id) => document.getElementById(id)?.click()));
      if (build !== "dev") setTimeout(() => fetchTheRest().catch(() => {}), REST_DELAY_MS);
    },
    notifyOnce(text) {
      const dismiss = element("button", { textContent: "OK", onclick: () => dismiss.parentElement?.remove() });
      notify(text, dismiss);
    },
    cannotLoad,
    compileExtras,
    isFramed: () => framed,
  };

  start().catch(() => {
    root.classList.add("broken");
    cannotLoad();
  });
  if (build !== "dev" && /^#\/(?!play)./.test(location.hash)) compileExtras();
  // The first HTML holds the default board, which would be the wrong one for a link or a save.
  root.classList.toggle("waiting", location.hash.length > 1 || hasSavedGame());
  root.classList.toggle("framed", framed);
  root.classList.add("opening");
  parsed.then(() => requestAnimationFrame(() => setTimeout(() => root.classList.remove("opening"))));
})();
