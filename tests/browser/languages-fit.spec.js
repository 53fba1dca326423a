import { readdirSync } from "node:fs";
import { LANGUAGES, LOCALES } from "../../scripts/lib/locales.js";
import { Speaker } from "../support/speaker.js";
import { expect, test } from "../support/test.js";

const LESSONS = [1, 2, 3, 4, 5, 6, 7, 8];
const GAMES = [
  ...["upto:3", "take:1-3-4", "kayles", "grundy", "wythoff", "lasker", "octal:0.137", "moore:2", "fibonacci"],
  ...["staircase", "nimble", "silver", "turtles", "northcott", "hackenbush", "chomp", "count:3", "pyramid", "ring:2"],
];
/** An address, then the buttons to press there. */
const STATES = [
  ["heaps=3-4-5"],
  ["heaps=1-3-5-7&rule=misere&binary=on", "Hint", "Hint", "Hint"],
  ["heaps=2-2&vs=hard&moves=A2.B2"],
  ["heaps=three"],
  ["vs=friend"],
  ...GAMES.map((game) => [`game=${game}&binary=on`]),
  ...["puzzles", "make", "learn", "practice/pairs", "practice/nim-sum", "practice/start", "daily", "test"].map((screen) => [`/${screen}`]),
  ...["games", "explore/kayles", "explore/octal:0.16", "solve", "review/moves=A3.C1.B4.C4", "live", "class"].map((screen) => [`/${screen}`]),
  ...["journey", "journey/24", "mystery", "sprint/7/12", "you", "move", "class/new", "class/investigate=1-9&heaps=9~invent=1"].map((screen) => [`/${screen}`]),
  ["/set/title=Week+1~heaps=3-4-5"],
  ["heaps=7-8", "Share"],
];

/** Runs in the page: the page if it scrolls sideways, and each label that spills out of its control. */
function overflows() {
  const root = document.documentElement;
  const controls = [...document.querySelectorAll("header, dialog, .button, .choices label, button:not(.board *)")];
  const spilling = [root, ...controls].filter((box) => box.scrollWidth > box.clientWidth + 1 || (box.matches("header") && box.scrollHeight > box.clientHeight + 1));
  return spilling.map((box) => (box === root ? `the page is ${root.scrollWidth} px wide` : box.textContent.slice(0, 80)));
}

/** Runs in the page: each word that the end of a line cuts in two. Chinese and Japanese may break anywhere. */
function brokenWords() {
  const [texts, range, broken] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), new Range(), []];
  for (let text; (text = texts.nextNode()); ) {
    // This Chromium has no dictionaries to hyphenate with, as a phone has.
    if (text.parentElement.closest(".unseen, legend, code") || getComputedStyle(text.parentElement).hyphens === "auto") continue;
    for (const { 0: word, index } of text.data.matchAll(/(?<!\u00ad)[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [first, ...rest] = range.getClientRects();
      if (rest.some(({ top }) => top > first.top + first.height / 2)) broken.push(word);
    }
  }
  return broken;
}

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });

for (const language of LANGUAGES) {
  test(`in ${language.folder}, no screen overflows or cuts a word at 320 px`, async ({ nim, page }) => {
    const player = new Speaker(page, nim.url, language);
    const fits = async (state) => {
      await expect(page.locator(".loading")).toHaveCount(0);
      expect.soft(await page.evaluate(overflows), state).toEqual([]);
      expect.soft(await page.evaluate(brokenWords), state).toEqual([]);
    };
    await page.addInitScript((progress) => location.host && localStorage.setItem("nim.progress", progress), `nim progress 1\n${LESSONS.map((lesson) => `lesson ${lesson} 0 done\n`).join("")}end\n`);
    await player.open("heaps=9");
    await page.locator("#settings").click();
    await expect(player.field("Heaps")).toBeVisible();
    await fits("the settings");
    await page.keyboard.press("Escape");

    const next = player.button("Next step");
    for (const lesson of LESSONS) {
      await player.follow(`/learn/${lesson}`);
      await expect(next).toBeVisible();
      for (let step = 1; ; step++) {
        await fits(`lesson ${lesson}, step ${step}`);
        if (!(await next.isVisible())) break;
        await next.dispatchEvent("click");
      }
    }
    for (const [address, ...buttons] of STATES) {
      await player.follow(address);
      for (const button of buttons) await player.press(button);
      await fits(address);
    }
    for (const source of readdirSync(new URL("en/", LOCALES))) {
      await page.goto(player.url + source.replace(".md", "/"));
      await fits(source);
    }
  });
}
