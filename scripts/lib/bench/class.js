// Times the teacher's page with a full class: reading a pile of hand-ins, and showing a live move.
// The pupils are scripted by crates/class/benches/class.rs, on real Mosquitto over loopback.
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { chromium, expect } from "@playwright/test";
import { chromiumOptions } from "../../../tests/support/browsers.js";
import { Player } from "../../../tests/support/player.js";
import { startRelay, withRelay } from "../../../tests/support/relay.js";
import { serve } from "../../../tests/support/server.js";

const PUPILS = 100;
// A debug build of the pupils is quick enough, and is not what is measured.
const CARGO = ["test", "--quiet", "--locked", "--package", "nim-class", "--bench", "class"];
const pupilsProgram = process.env.NIM_PUPILS ? [process.env.NIM_PUPILS, []] : ["cargo", CARGO];

function keepTimes() {
  self.times = {};
  addEventListener("click", () => (self.times.clicked = Date.now()), true);
  new MutationObserver((changes) => {
    const name = changes.map(({ target }) => target.closest?.("tbody tr")?.querySelector("th").textContent).find(Boolean);
    const seen = [name, document.querySelector("tbody tr") && "table"];
    requestAnimationFrame(() => setTimeout(() => seen.forEach((it) => (self.times[it] ??= Date.now()))));
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

function report(what, delays, limit) {
  delays.sort((a, b) => a - b);
  const verdict = delays.at(-1) <= limit ? "met" : "**missed**";
  console.log(`| ${what} | ${delays[delays.length >> 1]} ms (${delays[0]}–${delays.at(-1)}); limit ${limit}, ${verdict} |`);
}

async function newTeacher() {
  const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await page.addInitScript(keepTimes);
  const teacher = new Player(page, host.url);
  await teacher.open("/class");
  return teacher;
}

const frameAfter = async ({ page }, name) => (await page.waitForFunction((name) => self.times[name], name, { polling: 100 })).jsonValue();

const pile = execFileSync(...pupilsProgram, { encoding: "utf8" });
const relay = await startRelay();
const [host, browser] = await Promise.all([serve({ files: withRelay(relay.url) }), chromium.launch(chromiumOptions)]);
let pupils;
try {
  const [readings, delays] = [[], []];
  let link;
  for (let run = 0; run < 5; run++) {
    const teacher = await newTeacher();
    await teacher.field("Hand-ins").fill(pile);
    await teacher.button("Add").focus();
    await teacher.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(() => drawn((self.times = {}))))));
    await teacher.page.keyboard.press("Enter");
    readings.push((await frameAfter(teacher, "table")) - (await teacher.page.evaluate(() => self.times.clicked)));
    await expect(teacher.page.locator("tbody tr")).toHaveCount(PUPILS);
    link = await teacher.page.getByLabel("Link for pupils").inputValue();
    await teacher.page.close();
  }
  report(`${PUPILS} hand-ins of 30 games, from Add to the table's frame`, readings, 1000);

  const teacher = await newTeacher();
  await teacher.follow(`/class/${link.split("#/set/")[1]}`);
  await teacher.press("Go live");
  const code = (await teacher.field("Invitation").inputValue()).split("/").at(-1);
  pupils = spawn(...pupilsProgram, { env: { ...process.env, NIM_CLASS: `${relay.port} ${code}` }, stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(pupils.stdout)[Symbol.asyncIterator]();
  await expect(teacher.page.locator("tbody .here")).toHaveCount(PUPILS, { timeout: 120_000 });
  for (let move = 0; move < 40; move++) {
    await teacher.page.evaluate(() => (self.times = {}));
    pupils.stdin.write("\n");
    const [, sent, name] = (await lines.next()).value.match(/(\d+) (.*)/);
    delays.push((await frameAfter(teacher, name)) - sent);
  }
  report(`a move by one of ${PUPILS} pupils, to the board's frame`, delays, 250);
} finally {
  pupils?.stdin.end();
  await Promise.all([browser.close(), host.close(), relay.close()]);
}
