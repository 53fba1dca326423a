// Times the teacher's page through a tournament of a hundred, and checks each result against the
// pupils' own. They are scripted by crates/class/benches/tournament.rs, on real Mosquitto.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { chromium, expect } from "@playwright/test";
import { chromiumOptions } from "../../../tests/support/browsers.js";
import { Player } from "../../../tests/support/player.js";
import { startRelay, withRelay } from "../../../tests/support/relay.js";
import { serve } from "../../../tests/support/server.js";

const [PUPILS, ROUNDS, PATIENCE] = [100, 5, { timeout: 180_000 }];

/** Runs in the page: notes the frame in which each round's tables, and each result, first show. */
function keepTimes() {
  self.times = {};
  addEventListener("click", () => (self.times.clicked = Date.now()), true);
  new MutationObserver(() => {
    const round = document.querySelector(".panel:has(.pairings) select")?.length;
    const seen = [round, ...[...document.querySelectorAll(".pairings .done")].map((table) => `${round} ${table.firstChild.textContent}`)];
    requestAnimationFrame(() => setTimeout(() => seen.forEach((it) => (self.times[it] ??= Date.now()))));
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

function report(what, delays, limit) {
  delays.sort((a, b) => a - b);
  const late = delays.filter((delay) => delay > limit).length;
  console.log(`| ${what} | ${delays[delays.length >> 1]} ms (${delays[0]}–${delays.at(-1)}); ${late} of ${delays.length} over ${limit} |`);
}

const relay = await startRelay();
const [host, browser] = await Promise.all([serve({ files: withRelay(relay.url) }), chromium.launch(chromiumOptions)]);
let pupils;
try {
  const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1280, height: 800 } });
  await page.addInitScript(keepTimes);
  const teacher = new Player(page, host.url);
  await teacher.open("/class/title=Cup~heaps=3-4-5");
  await teacher.press("Go live");
  const code = (await teacher.field("Invitation").inputValue()).split("/").at(-1);
  const options = { env: { ...process.env, NIM_CLASS: `${relay.port} ${code}` }, stdio: ["pipe", "pipe", "inherit"] };
  pupils = spawn("cargo", ["test", "--quiet", "--locked", "--package", "nim-class", "--bench", "tournament"], options);
  const [endings, pairings] = [[], []];
  createInterface(pupils.stdout).on("line", (line) => endings.push(line.match(/(\d+) (\d+) (\d+) (.*)/).slice(1)));
  // Asked by role, or often, the page would spend its time on the asking.
  const holds = (selector, count) => page.waitForFunction(([selector, count]) => document.querySelectorAll(selector).length === count, [selector, count], { ...PATIENCE, polling: 500 });
  for (let round = 1; round <= ROUNDS; round++) {
    await holds(".roster li:not(.away)", PUPILS);
    await teacher.press(round === 1 ? "Start a tournament" : "Next round");
    pairings.push(await (await page.waitForFunction((round) => self.times[round] - self.times.clicked, round, { polling: 200 })).jsonValue());
    await holds(".pairings .done", PUPILS / 2);
  }
  await expect.poll(() => endings.length).toBe((ROUNDS * PUPILS) / 2);
  await teacher.press("Finish the tournament");
  const shown = Object.entries(await page.evaluate(() => self.times));
  const frameOf = ([, round, points, name]) => shown.find(([table]) => table.startsWith(`${round} `) && table.includes(`${name}: ${points}`))?.[1];
  console.log(`| results of ${endings.length} tables that are lost or wrong | ${endings.filter((ending) => !frameOf(ending)).length} |`);
  report("pairing, from the press to the tables' frame", pairings, 1000);
  report("a result, from its last move to the teacher's frame", endings.map((ending) => frameOf(ending) - ending[0]), 250);
} finally {
  pupils?.stdin.end();
  await Promise.all([browser.close(), host.close(), relay.close()]);
}
