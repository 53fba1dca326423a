// Times the way from one puzzle to the next, unthrottled.
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../../tests/support/browsers.js";
import { allFetched } from "../../../tests/support/parts.js";
import { Player } from "../../../tests/support/player.js";
import { serve } from "../../../tests/support/server.js";

/** Runs in the page: from a change of address, or else a press of the first count, to the frame of another board. */
function timeNext(fragment) {
  const shown = () => document.querySelector("main:has([data-position])")?.innerHTML.match(/<h2.*?data-position="[^"]*/s)[0];
  const [before, began] = [shown(), performance.now()];
  if (fragment) location.hash = fragment;
  else document.querySelector(".counts button").click();
  return new Promise(function look(resolve) {
    requestAnimationFrame(() => (shown() && shown() !== before ? setTimeout(() => resolve(performance.now() - began)) : look(resolve)));
  });
}

const [host, browser] = await Promise.all([serve(), chromium.launch(chromiumOptions)]);
const page = await browser.newPage({ serviceWorkers: "block" });
const nim = new Player(page, host.url);
const day = (ago) => new Date(Date.now() - ago * 86_400_000).toISOString().slice(0, 10);

async function row(what, count, time) {
  const times = [];
  for (let index = 0; index < count; index++) times.push(Math.round(await time(index)));
  times.sort((a, b) => a - b);
  console.log(`| ${what} | ${times[count >> 1]} (${times[0]}–${times.at(-1)}) ms | ${count} |`);
}

await nim.open("/daily");
await allFetched(page);
await page.waitForFunction(() => ["views", "rules", "input"].every(self.nimPage.wantPart));
await row("the next level", 120, (index) => page.evaluate(timeNext, `/journey/${index + 1}`));
await row("a tough daily", 63, (index) => page.evaluate(timeNext, `/daily/${day(index)}/hard`));
await row("a mystery", 30, (index) => page.evaluate(timeNext, `/mystery/${day(7 * index)}`));
await nim.follow("/sprint/4711");
await nim.press("Play with no clock");
await row("a sprint's next position", 40, async () => {
  await nim.heap("A").click();
  return page.evaluate(timeNext, "");
});
await Promise.all([browser.close(), host.close()]);
