import { expect, test } from "../support/test.js";

const ACTIONS = Number(process.env.NIM_ACTIONS ?? 400);
const SEED = Number(process.env.NIM_SEED ?? 1901);

const KEYS = [..."abcz01239", "Enter", "Enter", "Escape", "Tab", "Backspace", "ArrowDown", "ArrowLeft", " "];
const LINKS = [
  ...["/play", "/learn", "/daily", "/test", "/games", "/explore", "/solve", "/review/moves=A3.C1.B4.C4", "/nowhere"],
  ...[1, 2, 3, 4, 5, 6, 7, 8].map((lesson) => `/learn/${lesson}`),
  ...["pairs", "nim-sum", "start", "move", "misere"].map((skill) => `/practice/${skill}`),
  ...["kayles", "grundy", "wythoff", "squares", "nim,upto:2,kayles"].map((game) => `game=${game}&binary=on`),
  ...["heaps=1-2&vs=hard", "heaps=2-300&vs=friend", "rule=misere&first=computer", "help=off", "heaps=-1", "moves=A9"],
];

/** A linear congruential generator, in [0, 1). */
const seeded = (state) => () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;

/** Scrolls to one control of those on screen, leaning to moves, and returns its middle. */
function aim([choice, wantsMove]) {
  const all = (selector) => [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter((control) => control.checkVisibility());
  const moves = [".next, .counts button, .answers button", ".heap[aria-disabled=false]"].map(all).find((found) => found.length);
  const controls = (wantsMove && moves) || all("button, a[href^='#']:not([target]), summary, input:not([type=file]), .queen-grid, .plot");
  const control = controls[Math.floor(choice * controls.length)];
  control?.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control?.getBoundingClientRect() ?? new DOMRect();
  return [x + width / 2, y + height / 2];
}

/** The position on the board, if there is one. */
function standing() {
  const { heaps, board } = document.querySelector("[data-turn]")?.dataset ?? {};
  return heaps ?? board;
}

test(`${ACTIONS} random actions end with no error and a legal game`, async ({ nim, page, friend }) => {
  test.setTimeout(60_000 + ACTIONS * 500);
  const random = seeded(SEED);
  const pick = (options) => options[Math.floor(random() * options.length)];
  await page.addInitScript((seed) => {
    crypto.getRandomValues = (bytes) => bytes.fill(seed % 256);
  }, SEED);
  await page.clock.install();
  page.on("filechooser", () => {});
  await page.goto(nim.url);

  const click = async () => page.mouse.click(...(await page.evaluate(aim, [random(), random() < 0.5])), { clickCount: pick([1, 1, 1, 2]) });
  const travel = (way) => page.evaluate((step) => navigation[step === "back" ? "canGoBack" : "canGoForward"] && history[step](), way);
  const weighted = [
    [55, click],
    [20, () => page.keyboard.press(pick(KEYS))],
    [12, () => page.clock.fastForward(700)],
    [7, () => page.evaluate((hash) => (location.hash = hash), pick(LINKS))],
    [3, () => travel("back")],
    [1, () => travel("forward")],
    [2, () => nim.reload()],
  ].flatMap(([weight, action]) => Array(weight).fill(action));
  let moves = 0;
  for (let done = 0; done < ACTIONS; done++) {
    const action = pick(weighted);
    const before = await page.evaluate(standing);
    await action();
    const after = await page.evaluate(standing);
    if (action === click && before && after && before !== after) moves++;
  }
  expect(moves, "clicks that changed the board").toBeGreaterThan(ACTIONS / 40);

  // Loading replays every move through the rules, so a game that another device opens is legal.
  await nim.open("/play");
  await nim.isToMove();
  await friend.open(await nim.fragment());
  const position = await page.evaluate(standing);
  expect(position).toBeTruthy();
  await expect.poll(() => friend.page.evaluate(standing)).toBe(position);
  await expect(friend.alert).toBeHidden();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("aside")))).toEqual([]);
});
