// The longest that slow work holds up the page, unthrottled.
import { chromium, expect } from "@playwright/test";
import { chromiumOptions } from "../../../tests/support/browsers.js";
import { Player } from "../../../tests/support/player.js";
import { withRelay } from "../../../tests/support/relay.js";
import { begin, handIn, signIn } from "../../../tests/support/school.js";
import { serve } from "../../../tests/support/server.js";

const LIMIT_MS = 100;
const SEARCHES = "game=lasker&rule=misere&heaps=40~game=grundy&rule=misere&heaps=40";
const LONG_CODE = "game=octal:0.4756475647564756&heaps=10000";
const PATIENT = { timeout: 120_000 };

const [host, browser] = await Promise.all([serve({ files: withRelay("/relay") }), chromium.launch(chromiumOptions)]);
const arrive = async () => new Player(await (await browser.newContext({ serviceWorkers: "block" })).newPage(), host.url);

/** Runs a job on a page that has started. The browser reports only tasks of over 50 ms. */
async function measure(what, job, prepare) {
  const person = await arrive();
  await person.open("/games");
  await prepare?.(person);
  await person.page.evaluate(() => {
    self.longest = 0;
    new PerformanceObserver((tasks) => (self.longest = Math.max(self.longest, ...tasks.getEntries().map((it) => it.duration)))).observe({ type: "longtask" });
  });
  const start = Date.now();
  await job(person);
  const longest = await person.page.evaluate(() => new Promise((told) => setTimeout(() => told(self.longest))));
  console.log(`| ${what} | ${longest || "under 50"} ms; limit ${LIMIT_MS}, ${longest <= LIMIT_MS ? "met" : "**missed**"} | done in ${((Date.now() - start) / 1000).toFixed(1)} s |`);
  await person.page.close();
}

const tablet = await arrive();
await begin(tablet, "Pupil 0", SEARCHES);
const codes = [];
while (codes.length < 30) {
  await tablet.button("Go first").click(PATIENT);
  await tablet.move("A1");
  codes.push(await handIn(tablet));
  await tablet.press("Someone else’s turn");
  await signIn(tablet, `Pupil ${codes.length}`);
}
await tablet.page.close();

const paste = (text) => async (teacher) => {
  await teacher.follow("/class");
  await teacher.field("Hand-ins").fill(text);
};

console.log("| slow work | longest task | |\n|---|---|---|");
await measure("an answer key of two misère searches", async ({ page }) => {
  await page.evaluate((hash) => (location.hash = hash), `/paper/${SEARCHES}`);
  await expect(page.locator(".key li")).toHaveCount(2, PATIENT);
});
await measure("marking 30 hand-ins of that set", async (teacher) => {
  await teacher.press("Add");
  await expect(teacher.page.locator("tbody tr")).toHaveCount(30, PATIENT);
}, paste(codes.join("\n")));
await measure("a set with a long octal code on 10,000", async (pupil) => {
  await pupil.follow(`/set/${LONG_CODE}`);
  await signIn(pupil, "Ada");
  await pupil.button("Go first").click(PATIENT);
  await expect(pupil.board).toHaveAttribute("data-turn", "you", PATIENT);
});
await measure("the solver on it", async (person) => {
  await person.follow(`/solve/${LONG_CODE}`);
  await expect(person.page.locator("[data-outlook]").first()).toBeVisible(PATIENT);
});
await measure("a hint on it", async (person) => {
  await person.follow(LONG_CODE);
  for (let presses = 0; presses < 3; presses++) await person.button("Hint").click(PATIENT);
  await expect(person.page.locator("[data-hint-move]")).toBeVisible();
});
await measure("a room's key", async (teacher) => {
  await teacher.press("Go live");
  await expect(teacher.field("Invitation")).toBeVisible(PATIENT);
}, (teacher) => teacher.follow("/class/heaps=3"));

await Promise.all([browser.close(), host.close()]);
