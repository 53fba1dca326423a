import { expect, test } from "../support/test.js";

const lastStep = (nim) => nim.page.locator("[data-hint-move]");
const verdicts = (nim) => nim.page.locator("[data-verdict]").evaluateAll((moves) => moves.map((move) => move.dataset.verdict));

test("a hint comes in three steps, and starts again after a move", async ({ nim }) => {
  await nim.open("vs=friend");
  await nim.press("Hint");
  await nim.says("You can win from here");
  await nim.press("Hint");
  await nim.says("is the 2s. Look at heap A");
  await expect(lastStep(nim)).toBeHidden();
  await nim.press("Hint");
  await expect(lastStep(nim)).toHaveAttribute("data-hint-move", "A2");
  await nim.says("3 ⊕ 2 = 1");
  await nim.move("A2");
  await expect(lastStep(nim)).toBeHidden();
  await nim.press("Hint");
  await expect(lastStep(nim)).toHaveAttribute("data-hint-move", "none");
  await nim.says("No move wins");
});

for (const [fragment, move, remark] of [
  ["heaps=1-1-3&rule=misere", "C2", "3 single matches"],
  ["heaps=5-6-7", /^[ABC]4$/, "2 other moves win too"],
  ["heaps=4-1&game=upto:3,nim", /^[AB]/, /raises .* value from 0 to 1/],
]) {
  test(`the hint for ${fragment} explains itself`, async ({ nim }) => {
    await nim.open(fragment);
    for (let presses = 0; presses < 3; presses++) await nim.press("Hint");
    await expect(lastStep(nim)).toHaveAttribute("data-hint-move", move);
    await nim.says(remark);
  });
}

for (const [fragment, clue, answer] of [
  ["heaps=7&game=upto:2", "Here those are 0, 3 and 6.", "That leaves 6, a losing size."],
  ["heaps=20&game=upto:3&rule=misere", "Among those are 5, 9, 13 and 17.", "Take 3 from heap A. That leaves 17"],
]) {
  test(`the hint for the lone heap of ${fragment} speaks of sizes, not values`, async ({ nim }) => {
    await nim.open(`${fragment}&vs=friend`);
    for (const words of ["You can win", clue, answer]) {
      await nim.press("Hint");
      await nim.says(words);
    }
    await nim.move(await lastStep(nim).getAttribute("data-hint-move"));
    await nim.press("Hint");
    await nim.says("This is a losing size");
  });
}

test("a review marks each move, names the error, and lets you try again", async ({ nim }) => {
  await nim.open("vs=hard&moves=A3.C1.B4.C4");
  await nim.press("Where did it turn?");
  await nim.says("took too many. To win: Take 2 from heap A.");
  expect(await verdicts(nim)).toEqual(["missed-win", "kept-win", "no-win", "kept-win"]);
  await expect(nim.root.getByRole("img", { name: "The game changed hands at move 1." })).toBeVisible();
  await nim.says("Before this move: You are winning.");
  await nim.press("Next move");
  await nim.hasHeaps("0-4-5");
  await expect(nim.table).toHaveAttribute("data-nim-sum", "1");
  await nim.press("Previous move");
  await expect(nim.main.locator(".toolbar")).toBeFocused();
  await nim.press("Try again from here");
  await expect(nim.button("Hint")).toBeEnabled();
  await nim.hasHeaps("3-4-5");
  await nim.win();
});

for (const [fragment, error] of [
  ["moves=C2.B4.A3.C3", "subtracts the nim-sum"],
  ["heaps=1-1-3&rule=misere&moves=C3.A1.B1", "misère ending as normal Nim"],
]) {
  test(`a review names the error in ${fragment}`, async ({ nim }) => {
    await nim.open(fragment);
    await nim.press("Review");
    await nim.says(error);
  });
}

test("help=off withholds the table, hints and review", async ({ nim }) => {
  await nim.open("heaps=3&help=off&binary=on");
  for (const help of [nim.binary, nim.table, nim.button("Hint")]) await expect(help).toBeHidden();
  await nim.move("A3");
  await expect(nim.button("Play again")).toBeVisible();
  await expect(nim.button("Review")).toBeHidden();
  await nim.follow("/review/heaps=3&help=off&moves=A3");
  await expect(nim.alert).toContainText("no review");
});
