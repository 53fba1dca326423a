import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect, test } from "../support/test.js";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
const TOUCH = 44;
const [, HAND_IN] = readFileSync(new URL("../fixtures/2/hand-ins.txt", import.meta.url), "utf8").split("\n");

/** An address, then the buttons to press there. A single letter is a heap. */
const STATES = [
  [""],
  ["binary=on", "A"],
  ["heaps=1-1-1&rule=misere&binary=on&vs=friend&moves=A1", "Hint"],
  ["", "Hint", "Hint", "Hint"],
  ["heaps=30-9999&binary=on", "A", "Take"],
  ["heaps=three"],
  ["", /^Settings/],
  ["", "Share"],
  ["heaps=2-2&vs=hard&moves=A2.B2&binary=on"],
  ["heaps=3&moves=A3"],
  ["game=kayles&binary=on&moves=B2@3.A1", "A", "Match 2"],
  ["game=moore:2&binary=on", "A", "Take 2"],
  ["game=fibonacci&binary=on", "A"],
  ["game=lasker&rule=misere&binary=on", "C"],
  ["game=grundy&binary=on", "A"],
  ["game=wythoff&binary=on", "Both heaps"],
  ["game=nim,take:2-5,squares&heaps=3-12-9&binary=on"],
  ["/review/moves=A3.C1.B4.C4"],
  ["/learn", "Reset…"],
  ["/learn/1", "A", "Take 1"],
  ["/learn/2", "Bundle of 4", "Check"],
  ["/learn/3", "4s column", "1s column", "Check"],
  ["/learn/4", "The 4s"],
  ["/learn/8"],
  ["/learn/9", "A heap of 3", "Check"],
  ["/practice/nim-sum"],
  ["/daily"],
  ["/solve/heaps=13-12-8"],
  ["/solve/heaps=1-3-5-7"],
  ["vs=friend"],
  ["/puzzles"],
  ["/journey"],
  ["/journey/3", "Hint", "Hint"],
  ["/journey/4", "One more in heap A", "Check"],
  ["/mystery"],
  ["/sprint/7/12", "Start", "A", "Take 1", "Finish"],
  ["/you"],
  ["/move"],
  ["/make"],
  ["/make", "Euclid"],
  ["game=count:3&binary=on"],
  ["game=ring:2&heaps=9&binary=on"],
  ["/test"],
  ["/games"],
  ["game=octal:0.137", /^Settings/],
  ["/solve/game=turtles", "Set up by hand"],
  ["/explore"],
  ["/explore/octal:0.6", "Search further", "Stop"],
  ["/class"],
  ["/class/new", "Investigate"],
  ["/class/projector"],
  ["/class/heaps=3~lesson=1", "Delete"],
  [`/class/${HAND_IN}`],
  ["/set/heaps=3~lesson=1", "Start"],
  ["/paper/heaps=3-4~game=chomp~investigate=1-9&heaps=9~invent=1"],
  ["/nowhere"],
];

/** Controls too small for a finger, apart from links in a sentence. */
function smallTargets(least) {
  const controls = [...document.querySelectorAll("button, input, select, summary, a:not(p a, .card a)")];
  return controls
    // A board that is only a picture has nothing to press.
    .filter((control) => control.checkVisibility() && !control.matches(".spot[aria-disabled=true]"))
    .filter((control) => {
      const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
      return Math.min(width, height) < least - 0.5;
    })
    .map((control) => control.outerHTML);
}

test.use({ viewport: { width: 320, height: 800 }, reducedMotion: "reduce" });

for (const [fragment, ...presses] of STATES) {
  test(`#${fragment} ${presses.join(", ")}, narrow in the light and wide in the dark`, async ({ nim, page }) => {
    await nim.open(fragment);
    for (const name of presses) await (/^[A-Z]$/.test(name) ? nim.heap(name) : nim.button(name)).click();
    await expect(page.getByText("Loading…")).toHaveCount(0);
    await page.evaluate(axe.source);
    for (const [width, colorScheme] of [[320, "light"], [1280, "dark"]]) {
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme });
      // A sheet's foot lies over whatever has not been scrolled past it.
      await page.evaluate(() => document.querySelector(".sheet-foot")?.previousElementSibling.scrollIntoView());
      const { violations } = await page.evaluate((runOnly) => self.axe.run({ runOnly }), WCAG);
      expect(violations.map(({ id, nodes }) => [colorScheme, id, nodes.map(({ html }) => html)])).toEqual([]);
      expect(await page.evaluate(smallTargets, TOUCH)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  });
}
