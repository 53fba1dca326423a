import { Finger } from "../support/finger.js";
import { expect, test } from "../support/test.js";

async function hintedMove(nim) {
  for (let presses = 0; presses < 3; presses++) await nim.press("Hint");
  return nim.page.locator("[data-hint-move]").getAttribute("data-hint-move");
}

/** Makes a move as links write it, with the buttons that its game offers. */
async function make(nim, move) {
  const [, heap, slash, number, place] = move.match(/^([A-Z])(\/?)(\d+)(?:@(\d+))?/);
  if (!slash && !place) {
    await nim.move(move);
    if (await nim.button("End turn").and(nim.page.locator(":enabled")).count()) await nim.press("End turn");
    return;
  }
  await nim.heap(heap).click();
  if (slash) {
    if (await nim.radio("Split").count()) await nim.radio("Split").check();
    return nim.root.getByRole("button", { name: new RegExp(`^Split ${number} \\+`) }).click();
  }
  for (let offset = 0; offset < number; offset++) await nim.press(`Match ${Number(place) + offset}`);
  await nim.press(`Take ${number}`);
}

for (const game of [
  "game=moore:2",
  "game=moore:3&heaps=1-2-2-3-3&rule=misere",
  "game=fibonacci",
  "game=fibonacci&heaps=12&limit=3&rule=misere",
  "game=lasker&heaps=3-3-4",
  "game=octal:0.137&heaps=5-7",
  "game=kayles&heaps=4-4-6&rule=misere",
  "game=grundy&heaps=8&rule=misere",
  "game=lasker,octal:0.07&heaps=3-6&rule=misere",
]) {
  test(`hints beat Hard at ${game}, and the game can be reloaded and reviewed`, async ({ nim, page }) => {
    await nim.open(`${game}&vs=hard&binary=on`);
    await expect(nim.table).toHaveAttribute("data-outlook", "winning");
    while (await nim.isToMove()) await make(nim, await hintedMove(nim));
    await nim.reload();
    await nim.hasWinner("you");
    await nim.press("Review");
    await expect(page.locator("[data-verdict]").first()).toHaveAttribute("data-verdict", "kept-win");
    await expect(page.locator("[data-verdict=missed-win]")).toHaveCount(0);
  });
}

test("Moore's takes stay in hand, where they can be changed or put back", async ({ nim }) => {
  await nim.open("game=moore:2&vs=friend&binary=on");
  const remainders = nim.table.getByRole("row", { name: /^Modulo 3/ });
  await expect(remainders).toHaveText(/022$/);
  await nim.move("A1 A2");
  await nim.says("In hand: 2 from heap A.");
  await expect(remainders).toHaveText(/012$/);
  await nim.hasHeaps("3-4-5-6");
  await nim.press("Put back");
  await expect(nim.button("End turn")).toBeDisabled();
  await nim.move("D1 A2");
  await nim.hasHeaps("1-4-5-5");
  await expect(nim.status).toContainText("Player 1 took 2 from heap A and 1 from heap D.");
  await nim.move("B4");
  await nim.press("Undo");
  await expect(nim.button("End turn")).toBeDisabled();
  await nim.hasHeaps("3-4-5-6");
});

test("Moore's Nim by keyboard, where a second Enter ends the turn early", async ({ nim, page }) => {
  await nim.open("game=moore:2&heaps=3-4-500&vs=friend");
  await nim.move("A2", "keys");
  await expect(nim.button("End turn")).toBeFocused();
  await page.keyboard.press("Enter");
  await nim.hasHeaps("1-4-500");
  await nim.move("B1", "keys");
  await nim.move("C120", "keys");
  await nim.hasHeaps("1-3-380");
  expect(await nim.fragment()).toContain("moves=A2.B1:C120");
});

test("Fibonacci Nim shows its limit and sum, and refuses a larger take", async ({ nim }) => {
  await nim.open("game=fibonacci&vs=friend&binary=on");
  await nim.says("20 is 13 + 5 + 2");
  await nim.move("A2");
  await expect(nim.board).toContainText("at most 4 matches");
  await nim.move("A5", "keys");
  await expect(nim.alert).toContainText("at most 4 matches");
  await nim.hasHeaps("18");
});

test("a slash splits a heap of Lasker's Nim, small or large", async ({ nim, page }) => {
  await nim.open("game=lasker&heaps=7-100&vs=friend");
  await page.keyboard.type("a/3\n");
  await nim.hasHeaps("3-4-100");
  await page.keyboard.type("b/");
  await expect(nim.number("Left part")).toBeVisible();
  await page.keyboard.type("40\n");
  await nim.hasHeaps("3-4-40-60");
  await nim.move("B25");
  await nim.hasHeaps("3-4-15-60");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" });

  async function start(nim, link) {
    await nim.open(`vs=friend&${link}`);
    return Finger.on(nim.page);
  }

  test("two sweeps make one move of Moore's Nim", async ({ nim }) => {
    const finger = await start(nim, "game=moore:2");
    await finger.sweep("B1", "B3");
    await nim.says("In hand: 3 from heap B.");
    await finger.sweep("D2", "D3");
    await nim.hasHeaps("3-1-5-4");
  });

  test("a sweep takes from a heap of Lasker's Nim, or splits it once Split is chosen", async ({ nim }) => {
    const finger = await start(nim, "game=lasker&heaps=5-7");
    await finger.sweep("A1", "A2");
    await nim.hasHeaps("3-7");
    await nim.heap("B").getByText("B", { exact: true }).tap({ force: true });
    await nim.radio("Split").tap();
    await finger.sweep("B1", "B3");
    await nim.hasHeaps("3-3-4");
  });

  test("an octal row loses the matches that are swept, and its long rule fits the screen", async ({ nim, page }) => {
    const finger = await start(nim, "game=octal:0.137,nim&heaps=9-2");
    await finger.sweep("A3", "A5");
    await nim.hasHeaps("2-4-2");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("an octal take is refused at a place that its digit forbids", async ({ nim }) => {
  await nim.open("game=octal:0.137&vs=friend");
  await make(nim, "A2@4");
  await expect(nim.alert).toContainText("Take a whole heap of 1. Or 2 from an end. Or 3 from anywhere.");
  await nim.hasHeaps("9-12");
});

test("a start that cannot be played names its cause", async ({ nim }) => {
  for (const [link, cause] of [
    ["game=octal:0.18", "no digit 8"],
    ["game=moore:0", "from 1 to 26"],
    ["game=fibonacci&heaps=3-4", "exactly 1 heap"],
    ["game=lasker&heaps=20-21&rule=misere", "up to 40 matches in all. This board has 41."],
  ]) {
    await nim.open(link);
    await expect(nim.alert).toContainText(cause);
  }
});

test("the gallery opens a typed code, and its game says how it works", async ({ nim, page }) => {
  await nim.open("/games");
  await nim.link("Octal game 0.137").click();
  await nim.openSettings();
  await nim.field("Octal code").fill(".07");
  await nim.field("Octal code").blur();
  await nim.says("Take 2 from anywhere.");
  await page.getByText("How it works").click();
  await expect(page.getByText("The first digit after the point")).toBeVisible();
});
