import axe from "axe-core";
import { expect, test } from "../support/test.js";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

const letter = (name) => name.charCodeAt(0) - 64;
const named = (nim, start) => nim.board.getByRole("button", { name: new RegExp(`^${start}(,|$)`) });
const hasBoard = (nim, board) => expect(nim.board).toHaveAttribute("data-board", board);

async function slide(nim, move) {
  const [from, to] = move.split("-");
  await named(nim, `Square ${from}`).click();
  await nim.press(`Slide to square ${to}`);
}

async function turn(nim, move) {
  const [head, ...others] = move.split(/[-:]/).reverse();
  const isRun = move.includes("-") && (await nim.fragment()).includes("ruler");
  const middle = move.includes("-") && !isRun ? [head - 1] : [];
  for (const coin of [head, ...others, ...middle]) await named(nim, `Coin ${coin}`).click();
  await nim.root.getByRole("button", { name: /^Turn over/ }).click();
}

async function descend(nim, move) {
  await named(nim, `Step ${letter(move)}`).click();
  await nim.press(`Take ${move.slice(1)}`);
}

async function takeFromRing(nim, move) {
  const order = await nim.root.locator("[data-hint-move]").textContent();
  for (const coin of order.match(/Take coins? (\d+)(?: and (\d+))?/).slice(1).filter(Boolean)) await named(nim, `Coin ${coin}`).click();
  await nim.press(move[1] === "1" ? "Take 1 coin" : "Take 2 coins");
}

/** For each game, a start that the first player wins, its nim-sum, and how a move is made. */
const GAMES = {
  nimble: ["board=2-5-6-9", 8, slide],
  silver: ["board=3-5-10", 7, slide],
  staircase: ["heaps=3-4-5", 6, descend],
  northcott: ["board=5:8-8:6", 3, (nim, move) => named(nim, `Row ${move[0]}, column ${move[1]}`).click()],
  turtles: ["board=THHTH", 4, turn],
  "mock-turtles": ["board=HTHHTH", 9, turn],
  ruler: ["board=THHHTH", 5, turn],
  hackenbush: ["board=0:1-0:1-1:2-2:3-2:4-2:5-5:5-0:6-6:7", 1, (nim, move) => named(nim, `Edge ${move}`).click()],
  "count:3": ["heaps=9", 1, (nim, move) => named(nim, "Count to \\d+").nth(move.slice(1) - 1).click()],
  "ring:2": ["heaps=7-0", 2, takeFromRing],
  chomp: ["board=5-5-5", null, (nim, move) => named(nim, `Row ${move.replace(":", ", column ")}`).click()],
};

async function hintedMove(nim) {
  for (let presses = 0; presses < 3; presses++) await nim.press("Hint");
  return nim.root.locator("[data-hint-move]").getAttribute("data-hint-move");
}

for (const [game, [start, nimSum, move]] of Object.entries(GAMES)) {
  test(`${game}: the hints beat Hard, and the review agrees`, async ({ nim }) => {
    await nim.open(`game=${game}&${start}&vs=hard`);
    while (await nim.isToMove()) {
      const before = await nim.fragment();
      await move(nim, await hintedMove(nim));
      await expect.poll(nim.fragment).not.toBe(before);
    }
    await nim.hasWinner("you");
    await nim.reload();
    await nim.hasWinner("you");
    await nim.follow(`/review/${await nim.fragment()}`);
    await expect(nim.root.locator("[data-verdict]").first()).toHaveAttribute("data-verdict", "kept-win");
    await expect(nim.root.locator("[data-verdict=missed-win]")).toHaveCount(0);
  });

  test(`${game}: the reveal is right, accessible, and fits a narrow phone`, async ({ nim, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await nim.open(`game=${game}&${start}&binary=on`);
    await expect(nim.table).toHaveAttribute("data-outlook", "winning");
    expect(await nim.table.getAttribute("data-nim-sum")).toBe(nimSum && String(nimSum));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.evaluate(axe.source);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect((await page.evaluate((runOnly) => self.axe.run({ runOnly }), WCAG)).violations).toEqual([]);
    }
  });
}

async function centre(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 6 });
  await page.mouse.up();
}

test("pieces can be dragged, and a drag to nowhere makes no move", async ({ nim, page }) => {
  const at = (name) => centre(named(nim, name));
  await nim.open("game=silver&board=2-5-6-9&vs=friend");
  await drag(page, await at("Square 9"), await at("Square 4"));
  await page.keyboard.press("Escape");
  await drag(page, await at("Square 5"), await at("Square 3"));
  await hasBoard(nim, "2-3-6-9");

  await nim.open("game=northcott&board=1:6&vs=friend&first=2");
  await drag(page, await at("Row A, column 6"), await at("Row A, column 8"));
  await hasBoard(nim, "1:8");

  await nim.open("game=chomp&board=3-3&vs=friend");
  await drag(page, await at("Row 1, column 2"), await at("Row 1, column 1"));
  await drag(page, await at("Row 1, column 2"), await at("Row 2, column 3"));
  await hasBoard(nim, "3-2");

  await nim.open("game=staircase&heaps=1-4&vs=friend");
  const second = await centre(page.locator(".edge-on").nth(2));
  await drag(page, second, await at("Step 1"));
  await nim.hasHeaps("4-1");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a coin is picked up, put down, and piled on another", async ({ nim }) => {
    await nim.open("game=nimble&vs=friend");
    await named(nim, "Square 6").tap();
    await named(nim, "Square 6").tap();
    await expect(named(nim, "Square 6")).toHaveAttribute("aria-pressed", "false");
    await named(nim, "Square 9").tap();
    await nim.button("Slide to square 5").tap();
    await hasBoard(nim, "2-5-5-6");
    await expect(nim.button("Square 5, 2 coins")).toBeVisible();
  });

  test("each tap turns one coin, even when two come quickly", async ({ nim }) => {
    await nim.open("game=mock-turtles&vs=friend");
    for (const coin of [5, 1, 2, 1, 4]) await named(nim, `Coin ${coin}`).tap();
    await nim.button("Turn over 3 coins").tap();
    await hasBoard(nim, "TTHHT");
  });
});

test("every board can be played from the keyboard", async ({ nim, page }) => {
  const cases = [
    ["silver", "Square 2", "Enter ArrowLeft ArrowLeft Enter", "0-5-6-9"],
    ["northcott", "Row A, column 1", "ArrowDown ArrowRight ArrowRight Enter", "1:6-3:4-3:8"],
    ["turtles", "Coin 2", "End Enter Home Enter Tab Enter", "HHHTT"],
    ["hackenbush", "Edge 0:1", "ArrowRight Space", "0:1-1:3"],
    ["chomp", "Row 1, column 2", "ArrowDown ArrowRight Enter", "7-2-2-2"],
    ["staircase", "Step 1", "ArrowRight Enter 3 Enter", "6-1-5"],
  ];
  for (const [game, first, keys, after] of cases) {
    await nim.open(`game=${game}&vs=friend`);
    await expect(named(nim, first)).toHaveAttribute("tabindex", "0");
    await named(nim, first).focus();
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await (game === "staircase" ? nim.hasHeaps(after) : hasBoard(nim, after));
    await expect(nim.board.locator(":focus")).toHaveCount(1);
  }
});

test("pointing at a move previews its row of the table", async ({ nim }) => {
  await nim.open("game=silver&binary=on");
  await expect(named(nim, "Square 6")).toHaveAttribute("aria-disabled", "true");
  await named(nim, "Square 2").click();
  await nim.button("Slide to square 0").hover();
  await expect(nim.table).toContainText("Preview: Slide a coin from 2 to 0.");
  await expect(nim.table.getByRole("row").nth(1)).toHaveText("A4100");
});

test("Chomp names its winning bites, also on the largest bar", async ({ nim }) => {
  await nim.open("game=chomp&board=5-5-5&binary=on");
  await expect(nim.table.getByRole("row").nth(1)).toHaveText("Row 3, column 45-5-3");
  await nim.says("Chomp has no known formula");
  await nim.open("game=chomp&board=12x10&binary=on&vs=hard&first=computer");
  await nim.hasTurn("you");
  await expect(nim.table).toHaveAttribute("data-outlook", "losing");
});

test("a board that cannot exist is refused with its cause", async ({ nim }) => {
  await nim.open("game=ruler");
  for (const [link, cause] of [
    ["silver&board=2-5-5", "Two coins are on square 5"],
    ["chomp&board=4-5", "Row 2 is longer"],
    ["hackenbush&board=0:1-2:3", "Edge 2:3 hangs in the air"],
    ["northcott&board=1:9", "off row A"],
    ["turtles&board=TH<b>", "“<” is not a coin"],
    ["nimble&heaps=3-4", "such as board=2-5-6-9"],
    ["staircase&moves=B5", "Step 2 has only 4 coins"],
  ]) {
    await nim.follow(`game=${link}`);
    await expect(nim.alert).toContainText(cause);
    await hasBoard(nim, "THHTH");
  }
});
