// Prints the table in docs/periods.md: the period hunt beside ogsolve, then in the browser.
import { spawnSync } from "node:child_process";
import { cpus, loadavg } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../../tests/support/browsers.js";
import { serve } from "../../../tests/support/server.js";

const [example] = process.argv.slice(2);
const rounds = Number(process.env.NIM_ROUNDS ?? 3);
/** All of ogsolve's methods but the naive one, which would take hours. */
const METHODS = ["rc", "rcs", "rc2", "rc2s"];
/** ogsolve must be told how far to go, so it gets just the values that each proof needs. */
const CASES = [
  { code: "0.16", start: 105_351, length: 149_459 },
  { code: "0.56", start: 326_640, length: 144 },
  { code: "0.127", start: 46_578, length: 4 },
  { code: "0.354", start: 10_061_916, length: 1180 },
  { code: "0.6", values: 1_000_000 },
];

/** What a program prints, and the processor time that it takes, in seconds. */
function timed(...command) {
  const run = spawnSync("bash", ["-c", 'TIMEFORMAT="%U %S"; time "$@"', "bash", ...command], { encoding: "utf8", env: { ...process.env, LC_ALL: "C" } });
  if (run.status !== 0) throw new Error(`${command.join(" ")} failed: ${run.stderr}`);
  const [user, system] = run.stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { printed: run.stdout, seconds: user + system };
}

function check(printed, expected) {
  if (!printed.includes(expected)) throw new Error(`Expected “${expected}”, not “${printed}”.`);
}

/** Every method runs once. The best of them then takes turns with Nim, and the least time counts. */
function race({ code, start, length, values }) {
  const last = (values ?? 2 * (start + length) + code.length - "0.".length) - 1;
  const peer = (method) => ({ method, ...timed("ogsolve", "-m", method, "-n", last, code) });
  const [best] = METHODS.map(peer).sort((a, b) => a.seconds - b.seconds);
  const lastValue = best.printed.match(/nimber of \d+: (\d+)/)[1];
  const [own, theirs] = [[], [best.seconds]];
  for (let round = 0; round < rounds; round++) {
    if (round > 0) theirs.push(peer(best.method).seconds);
    const { printed, seconds } = timed(example, code, ...(values ? [values] : []));
    check(printed, values ? `the last of them is ${lastValue}\n` : `period ${length} from ${start},`);
    own.push(seconds);
  }
  return { own: Math.min(...own), theirs: Math.min(...theirs), method: best.method };
}

/** From opening the link to the proof on screen, with the most memory that the worker's program had. */
async function inBrowser({ code, start, length }) {
  const [host, browser] = await Promise.all([serve(), chromium.launch(chromiumOptions)]);
  // The worker ends with its proof, so it tells its memory with each slice.
  const script = [...host.files.keys()].find((name) => /^worker-.*\.js$/.test(name));
  const spy = `{
    const { Instance } = WebAssembly, { postMessage } = self;
    let memory;
    WebAssembly.Instance = class extends Instance { constructor(...given) { super(...given); ({ memory } = this.exports); } };
    self.postMessage = (answer) => { console.info(memory.buffer.byteLength); postMessage(answer); };
  }`;
  host.files.set(script, Buffer.from(spy + host.files.get(script)));
  const [times, sizes] = [[], []];
  for (let round = 0; round < rounds; round++) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    page.on("console", (message) => message.type() === "info" && sizes.push(Number(message.text())));
    const opened = performance.now();
    await page.goto(`${host.url}#/explore/octal:${code}`);
    await page.getByRole("button", { name: "Search further" }).click();
    await page.waitForFunction(() => document.querySelector("[data-period]"), null, { timeout: 0 });
    times.push((performance.now() - opened) / 1000);
    const proof = await page.locator("[data-period]").evaluate(({ dataset }) => `${dataset.period} from ${dataset.periodFrom}.`);
    check(proof, `${length} from ${start}.`);
    await page.close();
  }
  await Promise.all([browser.close(), host.close()]);
  if (sizes.length === 0) throw new Error("The worker never told its memory.");
  return { own: Math.min(...times), megabytes: Math.max(...sizes) / 1e6 };
}

function row(what, { own, theirs, method }, must, aim) {
  const speed = theirs / own;
  const verdict = speed >= aim ? "aim met" : speed >= must ? "met" : "**missed**";
  console.log(`| ${what} | ${own.toFixed(3)} s | ${theirs.toFixed(3)} s (${method}) | ${speed.toFixed(1)}× | ${must} / ${aim} | ${verdict} |`);
}

console.log(`${cpus().length} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}; the least of ${rounds} runs\n`);
console.log("| game | Nim | ogsolve | speed | must / aim | verdict |\n|---|---|---|---|---|---|");
const results = CASES.map((game) => {
  const result = race(game);
  row(game.values ? `${game.code}, the first million values` : game.code, result, 1, 3);
  return result;
});
const longest = CASES.findIndex(({ code }) => code === "0.354");
const { own, megabytes } = await inBrowser(CASES[longest]);
row("0.354 in Chromium", { ...results[longest], own }, 0.5, 1);
console.log(`\nThe worker's memory peaked at ${megabytes.toFixed(0)} MB; it must stay under 150: ${megabytes < 150 ? "met" : "**missed**"}.`);
