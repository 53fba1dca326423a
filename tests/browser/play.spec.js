import { letter } from "../support/solver.js";
import { expect, test } from "../support/test.js";

test("a first visit opens on 3-4-5, and a whole game is won by mouse", async ({ nim }) => {
  await nim.open();
  await expect(nim.heap("A")).toHaveAccessibleName("Heap A, 3 matches");
  await nim.says("Take the last match to win.");
  await expect(nim.button("Undo")).toBeHidden();
  await nim.win();
  await expect(nim.status).toContainText("You win!");
  await nim.says("You 1 · Medium 0");
  await nim.press("Play again");
  await nim.hasHeaps("3-4-5");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the game fits without scrolling, and is won by touch", async ({ nim }) => {
    await nim.open("vs=hard");
    const before = await nim.heap("C").boundingBox();
    await nim.heap("C").tap();
    for (const part of [nim.heading(/^Nim$/), nim.status, nim.board, nim.button("Take 5")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await nim.heap("C").boundingBox()).toEqual(before);
    await nim.win({}, "tap");
  });
});

test("a whole game is won by keyboard, and focus is never lost", async ({ nim, page }) => {
  await nim.open("vs=hard&rule=misere");
  await nim.win({ misere: true }, "keys");
  await expect(page.locator("main :focus")).toContainText("took the last match");
  await nim.tabTo(nim.button("Play again"));
  await expect(nim.board).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(nim.heap("A")).toBeFocused();
});

test("arrows choose a heap, Escape lets go, and Enter leads on to the counts", async ({ nim, page }) => {
  await nim.open("vs=friend&heaps=3-0-5-30");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await expect(nim.heap("C")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Escape");
  await expect(nim.button("Take 1")).toBeHidden();
  await page.keyboard.press("Enter");
  await expect(nim.button("Take 1")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await nim.hasHeaps("3-0-3-30");
  await page.keyboard.type("d25\n");
  await nim.hasHeaps("3-0-3-5");
});

test("an arrow goes on from the heap that has focus", async ({ nim, page }) => {
  await nim.open("vs=friend");
  await nim.heap("B").focus();
  await page.keyboard.press("ArrowDown");
  await expect(nim.heap("C")).toBeFocused();
});

/** What a person does with the table: flip the odd columns of a heap, but mind a misère ending. */
async function moveFromTable(nim, heaps, misere) {
  await expect(nim.table).toHaveAttribute("data-outlook", "winning");
  if (misere && heaps.filter((size) => size > 1).length < 2) {
    await nim.says("the count of single matches decides");
    const big = heaps.indexOf(Math.max(...heaps));
    const singles = heaps.filter((size, index) => size === 1 && index !== big).length;
    return `${letter(big)}${heaps[big] - (singles % 2 ? 0 : 1)}`;
  }
  const sum = Number(await nim.table.getAttribute("data-nim-sum"));
  const index = heaps.findIndex((size) => (size ^ sum) < size);
  return `${letter(index)}${heaps[index] - (heaps[index] ^ sum)}`;
}

for (const rule of ["normal", "misere"]) {
  test(`following the table beats Hard under the ${rule} rule`, async ({ nim }) => {
    await nim.open(`vs=hard&rule=${rule}`);
    await nim.binary.check();
    await nim.playOut((heaps) => moveFromTable(nim, heaps, rule === "misere"));
    await nim.hasWinner("you");
  });
}

test("the table previews the move under the pointer", async ({ nim }) => {
  await nim.open("binary=on");
  const row = (name) => nim.table.getByRole("row", { name }).getByRole("cell");
  await expect(row(/^Nim-sum/)).toHaveText(["2", "0even", "1odd", "0even"]);
  await nim.heap("A").click();
  await nim.button("Take 2").hover();
  await expect(row(/^A/)).toHaveText(["1", "0", "0", "1"]);
  await expect(row(/^Nim-sum/)).toHaveText(["0", "0even", "0even", "0even"]);
  await expect(nim.table).toHaveAttribute("data-nim-sum", "2");
  await nim.binary.uncheck();
  await expect(nim.table).toBeHidden();
});

test("two friends play, undo and redo, and the address follows", async ({ nim, page }) => {
  await nim.open("heaps=2-3&vs=friend&first=2");
  await nim.hasTurn("player-2");
  await nim.move("A2 B1");
  await nim.press("Undo");
  await nim.hasHeaps("0-3");
  expect(await nim.fragment()).toBe("heaps=2-3&vs=friend&first=2&moves=A2");
  await nim.press("Redo");
  await nim.move("B2");
  await nim.hasWinner("player-2");
  await nim.openSettings();
  await page.getByText("Moves: 3").click();
  await expect(page.getByRole("listitem")).toHaveText([/2 took 2 from heap A/, /1 took 1 from heap B/, /2 took 2/]);
  await nim.press("Close");
  await nim.press("Undo");
  await nim.press("Redo");
  await nim.says("Player 1: 0 · Player 2: 1");
});

test("heaps can be stepped, added, preset or dealt at random", async ({ nim }) => {
  await nim.open();
  await nim.openSettings();
  for (const [button, heaps] of [
    ["One more match in A", "4-4-5"],
    ["One less match in C", "4-4-4"],
    ["Add a heap", "4-4-4-4"],
    ["Marienbad", "1-3-5-7"],
    ["Remove a heap", "1-3-5"],
    ["2-3", "2-3"],
    ["Random", /^\d(-\d){2,4}$/],
  ]) {
    await nim.press(button);
    await nim.hasHeaps(heaps);
  }
});

test("the largest board is played by number, and its drawing stays small", async ({ nim, page }) => {
  await nim.open(`heaps=${Array(26).fill(10000).join("-")}&vs=hard&binary=on`);
  await nim.move("Z1");
  await nim.hasTurn("you");
  await expect(nim.status).toContainText("The computer took");
  await expect(nim.table).toHaveAttribute("data-nim-sum", "0");
  expect(await page.locator("*").count()).toBeLessThan(2500);
});

test("a screen reader hears each move once", async ({ nim, page }) => {
  await nim.open("heaps=2-2&vs=hard");
  await page.evaluate(() => {
    self.heard = [];
    const listen = (changes) => {
      const holder = ({ target }) => (target.parentElement ?? target).closest("[role=status], [role=alert], [aria-live]");
      for (const region of new Set(changes.map(holder))) if (region) self.heard.push(region.textContent.replace(/ +/g, " "));
    };
    new MutationObserver(listen).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await nim.move("A1");
  await nim.hasHeaps("1-1");
  expect(await page.evaluate(() => self.heard)).toEqual([
    "You took 1 from heap A. Heap A has 1 match. The computer is thinking…",
    "The computer took 1 from heap B. Heap B has 1 match. Your turn.",
  ]);
});

test("on a phone the largest sizes and every column of the table are in view", async ({ nim, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await nim.open("heaps=10000-9999-5&binary=on");
  const isClipped = (element) => element.scrollWidth > element.clientWidth;
  expect(await nim.heap("A").getByText("10000", { exact: true }).evaluate(isClipped)).toBe(false);
  expect(await page.getByRole("group", { name: "Binary table" }).evaluate(isClipped)).toBe(false);
});
