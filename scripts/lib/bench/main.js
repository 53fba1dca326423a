// Prints the table in docs/performance.md.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../../tests/support/browsers.js";
import { serve } from "../../../tests/support/server.js";
import { LARGEST_BOARDS, MOST_HEAPS } from "./boards.js";
import { measureLoading } from "./loading.js";
import { measureBareClicks, measureClicks, measureGrowth, measureHard, measureSolver, measureSweep } from "./playing.js";

const rounds = Number(process.env.NIM_ROUNDS ?? 9);
const FRAME_MS = 16.7;
const LARGEST = `${MOST_HEAPS}&binary=on`;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const spread = (values, digits = 0) =>
  `${median(values).toFixed(digits)} (${Math.min(...values).toFixed(digits)}–${Math.max(...values).toFixed(digits)})`;

function row(what, detail, { value, digits = 0, unit = "", must, aim = must }) {
  const shown = Number(value.toFixed(digits));
  const verdict = shown <= aim ? "aim met" : shown <= must ? "met" : "**missed**";
  console.log(`| ${what} | ${value.toFixed(digits)}${unit} | ${must} / ${aim} | ${verdict} | ${detail} |`);
}

function ratioRow(what, own, other, targets) {
  const value = median(own) / median(other);
  row(what, `${spread(own)} ms against ${spread(other)} ms`, { value, digits: 2, unit: "×", ...targets });
}

async function clickRow(what, options, targets) {
  const times = await measureClicks(browser, host, { rounds: 3 * rounds, ...options });
  const detail = Object.entries(times).map(([kind, values]) => `${kind} ${spread(values)}`);
  row(what, detail.join(", "), { value: Math.max(...Object.values(times).map(median)), unit: " ms", ...targets });
}

const [host, browser] = await Promise.all([serve(), chromium.launch(chromiumOptions)]);
console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}; median (least–most) of ${rounds} visits, or ${3 * rounds} clicks\n`);
console.log("| what | result | must / aim | verdict | detail |\n|---|---|---|---|---|");

const visits = await measureLoading(browser, host, rounds);
const all = (page, figure) => visits.map((round) => round[page][figure]);
const kilobytes = all("first", "bytes").map((bytes) => bytes / 1000);
row("bytes before the first move", spread(kilobytes, 1), { value: median(kilobytes), digits: 1, unit: " KB", must: 135, aim: 100 });
ratioRow("board visible, against the empty page", all("first", "painted"), all("empty", "painted"), { must: 1.5, aim: 1.1 });
ratioRow("first move, against the ballast page", all("first", "ready"), all("ballast", "ready"), { must: 1.6, aim: 1.1 });
ratioRow("the same on a second visit", all("second", "ready"), all("ballast", "ready"), { must: 0.7, aim: 0.4 });
row("layout shift while starting", "the worst round", { value: Math.max(...all("first", "shift")), digits: 3, must: 0.01, aim: 0 });

console.log(`| click to paint, a bare button | ${spread(await measureBareClicks(browser, 3 * rounds))} ms | | | for comparison |`);
await clickRow("click to paint, default board", { link: "", throttled: true }, { must: 50, aim: FRAME_MS });
await clickRow("click to paint, largest board and table", { link: LARGEST, throttled: true }, { must: 100, aim: 50 });
await clickRow("default board, unthrottled", { link: "", throttled: false }, { must: FRAME_MS });
await clickRow("largest board, unthrottled", { link: LARGEST, throttled: false }, { must: 50 });

for (const [what, link] of [["a frame of a sweep", "binary=off"], ["the same with the table", "binary=on"]]) {
  const rates = await measureSweep(browser, host, { link, rounds });
  row(what, `${spread(rates)} frames a second`, { value: 1000 / median(rates), unit: " ms", must: 20, aim: Math.ceil(FRAME_MS) });
}

const largest = MOST_HEAPS.replace("heaps=", "");
for (const [what, boards, must] of [
  ["the solver on usual boards, unthrottled", ["1-3-5-7", "13-12-8", "3-4-6"], FRAME_MS],
  ["the solver on the largest, unthrottled", [largest.replace("10000", "1"), largest.replace("10000", "9999")], 100],
]) {
  const times = await measureSolver(browser, host, { boards, rounds: 3 * rounds });
  row(what, spread(times), { value: median(times), unit: " ms", must });
}

const answers = {};
for (const [game, boards] of Object.entries(LARGEST_BOARDS)) {
  for (const board of boards) answers[game] = Math.max(answers[game] ?? 0, await measureHard(browser, host, `game=${game}&${board}`));
}
const byGame = Object.entries(answers).map(([game, time]) => `${game.replace("&rule=", " ")} ${time.toFixed(0)}`);
row("Hard's move on the largest boards, unthrottled", byGame.join(", "), { value: Math.max(...Object.values(answers)), unit: " ms", must: 50 });

const { early, late } = await measureGrowth(browser, host);
const growth = { digits: 2, unit: "×", must: 1.1, aim: 1 };
const change = (kind) => `${Math.round(early[kind] / 1000)} to ${Math.round(late[kind] / 1000)} KB`;
row("memory after 1,000 games, against 10", `wasm ${change("wasm")}, script ${change("script")}`, {
  value: (late.script + late.wasm) / (early.script + early.wasm),
  ...growth,
});
row("DOM nodes, likewise", `${early.nodes} to ${late.nodes}`, { value: late.nodes / early.nodes, ...growth });

await Promise.all([browser.close(), host.close()]);
