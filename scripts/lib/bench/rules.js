// Prints the tables of written rules in docs/performance.md. It is given the example and the plain loops.
import { execFileSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../../tests/support/browsers.js";
import { allFetched } from "../../../tests/support/parts.js";
import { Player } from "../../../tests/support/player.js";
import { serve } from "../../../tests/support/server.js";

const [example, loops] = process.argv.slice(2);
const file = `${mkdtempSync(`${tmpdir()}/nim-`)}/rule.txt`;
const ROUNDS = 3;

/** `larger` has about ten times the moves, and `smaller` a tenth. The last two turn their loops one by one. */
const GAMES = [
  { key: "few", name: "take 1, 3 or 4", text: "n -> n - k for k in {1, 3, 4}", size: 2_000_000, larger: 20_000_000 },
  { key: "squares", name: "take a square", text: "n -> n - k * k for k in 1..sqrt(n)", size: 100_000, larger: 464_000 },
  { key: "wythoff", name: "Wythoff's game", text: "a, b -> a - k, b for k in 1..a\na, b -> a, b - k for k in 1..b\na, b -> a - k, b - k for k in 1..min(a, b)", size: 250, larger: 539, twice: true },
  { key: "grundy", name: "Grundy's game", text: "n -> i | n - i for i in 1..(n - 1) / 2", size: 8000, larger: 25_300 },
  { key: "kayles", name: "misère Kayles", text: "n -> i | n - k - i for k in 1..2 for i in 0..(n - k) / 2", size: 56, smaller: 43, misere: true },
  { key: "divisors", name: "take a smaller divisor", text: "n -> n - d for d in divisors(n) if d < n", size: 300_000 },
  { key: "coprime", name: "take a number prime to the heap", text: "n -> n - k for k in 1..n if gcd(n, k) = 1", size: 4000 },
];

const run = (program, ...given) => execFileSync(program, given.map(String), { encoding: "utf8" });
const startOf = ({ twice }, size) => (twice ? `${size}, ${size}` : String(size));

/** The best round of each. They take turns, as the host's speed drifts. */
async function best(rounds, measures) {
  const found = measures.map(() => ({ ms: Infinity }));
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) {
      const result = await measure();
      if (result.ms < found[index].ms) found[index] = result;
    }
  }
  return found;
}

function peer(...command) {
  const [answer, micros] = run(...command).split(" ");
  return { answer, ms: micros / 1000 };
}

function native(game, size) {
  writeFileSync(file, game.text);
  const [, answer, micros] = run(example, file, startOf(game, size), ...(game.misere ? ["misere"] : [])).match(/(\d+)\n\d+ positions in (\d+)/);
  return { answer, ms: micros / 1000 };
}

/** Runs in the page: from typing the start until the verdict is there. */
function timeAnswer(field, start) {
  return new Promise((resolve) => {
    const began = performance.now();
    new MutationObserver(() => document.querySelector("[data-outlook]") && resolve(performance.now() - began)).observe(document.body, { subtree: true, attributeFilter: ["data-outlook"] });
    field.value = start;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

async function inBrowser(game, size) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (...given) => instantiate(...given).then((instance) => ((self.wasmMemory ??= instance.exports.memory), instance));
  });
  const nim = new Player(page, host.url);
  await nim.open("/make");
  await nim.field("Start").fill("");
  await nim.field("Rules").fill(game.text);
  await nim.radio(game.misere ? "Last move loses" : "Last move wins").check();
  await allFetched(page);
  const ms = await nim.field("Start").evaluate(timeAnswer, startOf(game, size));
  const figure = game.misere ? "data-moves-left" : "data-nim-sum";
  const answer = await page.locator(`[${figure}]`).first().getAttribute(figure);
  const megabytes = await page.evaluate(() => self.wasmMemory.buffer.byteLength / 1e6);
  await page.close();
  return { answer, ms, megabytes };
}

const [host, browser] = await Promise.all([serve(), chromium.launch(chromiumOptions)]);
const times = (slower, faster) => `${(slower.ms / faster.ms).toFixed(1)}×`;
console.log(`Chromium ${browser.version()}, ${run("python3", "--version")}`);
console.log("| game and start | script | Rust loop | native | Chromium | native: faster than the script, slower than the loop | Chromium: faster than the script | native time at 10× the moves |\n|---|---|---|---|---|---|---|---|");
for (const game of GAMES) {
  const all = await best(ROUNDS, [
    () => peer("python3", `${import.meta.dirname}/rules.py`, game.key, game.size),
    () => peer(loops, game.key, game.size),
    () => native(game, game.size),
    () => inBrowser(game, game.size),
  ]);
  const [script, loop, own, page] = all;
  if (all.some(({ answer }) => answer !== script.answer)) throw new Error(`they disagree on ${game.name}: ${JSON.stringify(all)}`);
  const sizes = game.larger ? [game.larger, game.size] : game.smaller && [game.size, game.smaller];
  const growth = sizes ? times(...(await best(3 * ROUNDS, sizes.map((size) => () => native(game, size))))) : "";
  console.log(`| ${game.name}, ${startOf(game, game.size)} | ${all.map(({ ms }) => `${ms.toFixed(0)} ms`).join(" | ")} | ${times(script, own)}, ${times(own, loop)} | ${times(script, page)} | ${growth} |`);
}

console.log("\n| positions in Chromium | answered in | WebAssembly memory |\n|---|---|---|");
const SPARSE = { text: "n -> n - 1000003 k for k in {1, 3, 4}" };
for (const [name, game, size] of [["2 million", GAMES[0], 2e6], ["20 million", GAMES[0], 2e7], ["2 million, too sparse for a grid", SPARSE, 2_000_006e6]]) {
  const { ms, megabytes } = await inBrowser(game, size);
  console.log(`| ${name} | ${ms.toFixed(0)} ms | ${megabytes.toFixed(0)} MB |`);
}
await Promise.all([browser.close(), host.close()]);
