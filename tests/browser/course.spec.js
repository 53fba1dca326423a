import { letter, losingMove, moverWins, nimSum, winningMove } from "../support/solver.js";
import { expect, test } from "../support/test.js";

const press = (...names) => async (nim) => {
  for (const name of names) await nim.tabTo(nim.button(name));
};
const move = (moves) => (nim) => nim.move(moves, "keys");
const win = (rules) => (nim) => nim.win(rules, "keys");
const tie = (...worths) => press(...worths.map((worth) => `Bundle of ${worth}`), "Check");
const write = (...worths) => press(...worths.map((worth) => `${worth}s column`), "Check");
const cancel = (bundles) => press(...bundles.split(" ").map(([heap, worth]) => `Bundle of ${worth} in heap ${heap}`));

function playToZero(nim) {
  const toZero = (heaps) => {
    const index = heaps.findIndex((size) => (size ^ nimSum(heaps)) < size);
    return `${letter(index)}${heaps[index] - (heaps[index] ^ nimSum(heaps))}`;
  };
  return nim.playOut(toZero, "keys");
}

async function tryThreeMoves(nim) {
  for (const step of [move("A1"), press("Try again"), move("B1"), press("Try again"), move("C3")]) await step(nim);
}

const NIM_LESSONS = [
  [move("A4"), press("I take one, then lose"), move("B3"), win(), win()],
  [tie(4, 1), tie(4, 2), tie(8, 2, 1), cancel("A1 C1 B2 C2"), cancel("B4 C4 A1 C1"), move("A2")],
  [write(4, 1), write(4, 2), write(2), write(1), press("2"), write()],
  [press("The 4s"), press("Pick B"), move("B2"), move("C4"), move("A1"), move("B1")],
  [move("A2"), move("B1"), win(), press("Go second"), press("Go first"), win()],
  [move("A2"), playToZero, press("Go second"), move("C2"), move("D4"), win({ misere: true })],
  [press("0"), tryThreeMoves, move("A4"), press("I do")],
];
const VALUES_LESSON = [..."10123"].map((value) => press(value)).concat(win({ counts: [[1, 3, 4], [1, 3, 4]] }));

async function takeLesson(nim, steps) {
  for (const [index, step] of steps.entries()) {
    await expect(nim.root.getByRole("img", { name: `Step ${index + 1} of ${steps.length}` })).toBeVisible();
    await step(nim);
    await expect(nim.page.locator(":focus")).toHaveText(/^(Next|On to)/);
    await nim.page.keyboard.press("Enter");
  }
}

/** Chooses the winning side of the test game on the table, and returns its rules. */
async function chooseStart(nim) {
  await expect(nim.button("Go first")).toBeVisible();
  const rules = { misere: (await nim.main.textContent()).includes("Misère:") };
  await press(moverWins(await nim.heaps(), rules) ? "Go first" : "Go second")(nim);
  return rules;
}

test("the whole course and the final test can be passed by keyboard", async ({ nim }) => {
  test.setTimeout(400_000);
  await nim.open();
  await nim.tabTo(nim.link("Learn"));
  await nim.tabTo(nim.root.getByRole("link", { name: /^The rules/ }));
  for (const lesson of NIM_LESSONS) await takeLesson(nim, lesson);
  await nim.tabTo(nim.root.getByRole("link", { name: /^The final test/ }));
  let misereGames = 0;
  for (let game = 1; game <= 5; game++) {
    const rules = await chooseStart(nim);
    misereGames += rules.misere;
    for (const help of [nim.table, nim.binary, nim.button("Hint"), nim.button("Undo")]) await expect(help).toBeHidden();
    await win(rules)(nim);
    await expect(nim.page.locator(":focus")).toHaveText(game < 5 ? "Next game" : "More lessons");
    if (game < 5) await press("Next game")(nim);
  }
  expect(misereGames).toBe(2);
  await nim.says("You have passed");
  await nim.tabTo(nim.link("More lessons"));
  await takeLesson(nim, VALUES_LESSON);
  await nim.open("/learn");
  await expect(nim.root.getByRole("link", { name: /Done$/ })).toHaveCount(9);
});

test("a wrong answer gets its own reason and another try, and the step is kept", async ({ nim }) => {
  await nim.open("/learn/4");
  await nim.press("The 2s");
  await nim.says("The 2s column is odd, but so is one further left.");
  await nim.press("The 4s");
  await nim.press("Next");
  await nim.press("Pick A");
  await nim.says("Heap A has a 0 in the 4s column");
  await nim.heap("C").click();
  await nim.says("Heap C has a 0 in the 4s column");
  await nim.heap("B").click();
  await expect(nim.button("Next")).toBeFocused();
  await nim.press("Next");
  await nim.reload();
  await nim.move("B5");
  await nim.says("took too many");
  await nim.press("Try again");
  await nim.hasHeaps("2-5-1");
  await expect(nim.heap("A")).toBeFocused();
});

test("after looking back in a lesson, there is a way forward as far as was reached", async ({ nim }) => {
  const isAtStep = (step) => expect(nim.root.getByRole("img", { name: `Step ${step} of 5` })).toBeVisible();
  await nim.open("/learn/1");
  await expect(nim.button("Next step")).toBeHidden();
  for (const step of [move("A4"), press("Next", "I take one, then lose", "Next")]) await step(nim);
  await isAtStep(3);
  await press("Previous step", "Previous step")(nim);
  await isAtStep(1);
  await expect(nim.page.locator(":focus")).toContainText("Two players take turns");
  await nim.move("A4");
  await press("Next", "Next step")(nim);
  await isAtStep(3);
  await expect(nim.button("Next step")).toBeHidden();
});

test("while a wrong move waits to be taken back, the computer is not said to be thinking", async ({ nim }) => {
  await nim.open("/learn/6");
  await nim.move("A2");
  await nim.press("Next");
  await nim.move("C2");
  await expect(nim.button("Try again")).toBeFocused();
  await expect(nim.status).toContainText("The game is paused.");
});

test("the nim-sum's size is hidden until its digits are right", async ({ nim }) => {
  await nim.open("/practice/nim-sum");
  const sum = nimSum(await nim.heaps());
  const size = nim.root.getByRole("row", { name: /^Nim-sum/ }).getByRole("cell").first();
  await expect(size).toHaveText("?");
  await write(...[8, 4, 2, 1].filter((worth) => sum & worth))(nim);
  await expect(size).toHaveText(`${sum}`);
});

test("a reload in the final test is no undo, and a loss ends the run", async ({ nim }) => {
  await nim.open("/test");
  const rules = await chooseStart(nim);
  await nim.isToMove();
  const heaps = await nim.heaps();
  await nim.reload();
  await nim.hasHeaps(heaps.join("-"));
  await nim.playOut((now) => losingMove(now, rules) ?? winningMove(now, rules));
  await nim.says("This run ends at 0 wins");
  await nim.link("Review the game").click();
  await nim.says("Missed the win");
});

test("a finished lesson keeps its step through a reload", async ({ nim, page }) => {
  await nim.open();
  await page.evaluate(() => localStorage.setItem("nim.progress", "nim progress 1\nlesson 4 0 done\nend\n"));
  await nim.open("/learn/4");
  for (let step = 1; step < 4; step++) await nim.press("Next step");
  await nim.reload();
  await expect(nim.root.getByRole("img", { name: /^Step 4 of/ })).toBeVisible();
});

test("the final test's footer offers no solver", async ({ nim }) => {
  await nim.open("/test");
  await expect(nim.link("For teachers")).toBeVisible();
  await expect(nim.link("Solver")).toBeHidden();
});
