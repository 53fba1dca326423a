import { expect, test } from "../support/test.js";

const answer = (nim) => nim.page.locator("section[data-outlook]");
const listed = (nim) => nim.page.locator("[data-leads-to]").evaluateAll((moves) => moves.map((move) => move.dataset.leadsTo));

/** Every position one move on, and whether the mover wins, by plain search. */
const options = (heaps) => heaps.flatMap((size, at) => Array.from({ length: size }, (_, left) => heaps.with(at, left)));
function search(misere) {
  const known = new Map();
  return function wins(heaps) {
    const key = heaps.toSorted().join();
    if (!known.has(key)) known.set(key, heaps.some(Boolean) ? options(heaps).some((next) => !wins(next)) : misere);
    return known.get(key);
  };
}

for (const [rule, misere] of [["Last match wins", false], ["Last match loses", true]]) {
  test(`it lists exactly the moves that a search finds: ${rule}`, async ({ nim }) => {
    const wins = search(misere);
    await nim.open("/solve");
    await nim.radio(rule).check();
    for (const heaps of [[3, 4, 5], [1, 4, 2], [1, 0, 2], [1, 1, 2], [13, 12, 8], [1, 3, 5, 7], [1, 1, 1], [1, 1], [7, 7, 7, 7, 7], [1]]) {
      await nim.field("Heaps").fill(heaps.join(", "));
      await nim.hasHeaps(heaps.join("-"));
      await expect(answer(nim)).toHaveAttribute("data-outlook", wins(heaps) ? "winning" : "losing");
      expect(await listed(nim)).toEqual(options(heaps).filter((next) => !wins(next)).map((next) => next.join("-")));
    }
  });
}

test("a whole game is followed by taps, and nothing is saved or moves by itself", async ({ nim, page }) => {
  await page.clock.install();
  await nim.open("/solve/heaps=1-2&vs=hard&first=computer");
  await page.clock.fastForward(5000);
  await page.getByRole("button", { name: /^Take 1 from heap B/ }).click();
  await nim.says("This is the hardest to answer");
  await expect(nim.field("Heaps")).toHaveValue("1 1");
  await nim.reload();
  await nim.move("A1");
  await page.getByRole("button", { name: /^Take 1 from heap B/ }).click();
  await nim.says("Whoever moved last has won.");
  await nim.press("Undo");
  await nim.hasHeaps("0-1");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("bad input gets its cause and no answer, and a match by hand brings one back", async ({ nim }) => {
  await nim.open("/solve");
  await nim.field("Heaps").pressSequentially("2.5");
  await expect(nim.alert).toContainText("not a whole number");
  for (const stale of [answer(nim), nim.board, nim.table]) await expect(stale).toBeHidden();
  await nim.field("Heaps").fill("0 0");
  await expect(nim.alert).toContainText("no legal move");
  await nim.press("Set up by hand");
  await nim.press("One more match in B");
  expect(await listed(nim)).toEqual(["0-0"]);
  expect(await nim.fragment()).toBe("/solve/heaps=0-1");
});

test("it solves every game's own start", async ({ nim, page }) => {
  await nim.open("/solve");
  const games = page.getByRole("combobox", { name: "Game" });
  const keys = await games.getByRole("option").evaluateAll((all) => all.map((option) => option.value));
  expect(keys).toEqual(expect.arrayContaining(["nim", "kayles", "wythoff"]));
  for (const key of keys) {
    await games.selectOption(key);
    await expect.poll(() => nim.fragment()).toMatch(key === "nim" ? /^\/solve\/heaps=3-4-5$/ : `game=${key}`);
    await expect(answer(nim).getByRole("button").first()).toBeVisible();
    const canWin = (await listed(nim)).length > 0;
    await answer(nim).getByRole("button").first().click();
    await expect(answer(nim)).toHaveAttribute("data-outlook", canWin ? "losing" : "winning");
  }
});

test("past 100 winning moves it lists those, and says that there are more", async ({ nim }) => {
  await nim.open("/solve/heaps=10000&game=kayles");
  await nim.says("More than 100 moves win");
  expect(await listed(nim)).toHaveLength(100);
});

test("the game and the solver lead to each other, unless help is withheld", async ({ nim }) => {
  await nim.open("heaps=3-4-5&rule=misere&vs=friend&moves=A1");
  await nim.link("Solver").click();
  await expect(nim.field("Heaps")).toHaveValue("2 4 5");
  await nim.link("Play from here").click();
  await nim.hasTurn("you");
  expect(await nim.fragment()).toBe("heaps=2-4-5&rule=misere");
  await nim.follow("heaps=3-4-5&help=off");
  await expect(nim.link("Solver")).toBeHidden();
  await nim.follow("/solve/heaps=3-4-5&help=off");
  await expect(nim.alert).toContainText("help left out");
});

test("heaps of contest size are solved to the last digit, or refused by name", async ({ nim }) => {
  await nim.open("/solve/heaps=1000000000000000000-999999999999999999");
  await expect.poll(() => listed(nim)).toEqual(["999999999999999999-999999999999999999"]);
  await nim.field("Heaps").fill(`${"7 ".repeat(199_999)}7`);
  await expect(answer(nim)).toHaveAttribute("data-outlook", "losing");
  await nim.follow("/solve/game=octal:0.127&heaps=46578-999999999999999998");
  await expect(nim.field("Heaps")).toHaveValue(/^46578/);
  await expect(answer(nim)).toHaveAttribute("data-outlook", "losing");
  await nim.follow("/solve/game=grundy&heaps=20000");
  await expect(nim.alert).toContainText("No formula or proved period");
  await expect(answer(nim)).toBeHidden();
});

test("leaving in mid-edit breaks nothing", async ({ nim }) => {
  await nim.open("/solve/heaps=3-4");
  await nim.field("Heaps").fill("5 6");
  await nim.follow("/solve/heaps=2-2");
  await expect(answer(nim)).toHaveAttribute("data-outlook", "losing");
  await expect(nim.alert).toBeHidden();
});

test("it counts lost heaps by the period, and draws Wythoff's two lines", async ({ nim }) => {
  await nim.open("/solve/game=take:1-3-4&heaps=9");
  await nim.root.getByText("Count the lost heaps").click();
  await nim.field("To").fill("700000000000000000");
  await nim.says("lost: 200000000000000000.");
  await nim.open("/solve/game=wythoff");
  await expect(nim.root.getByRole("gridcell", { name: /lost$/ })).toHaveCount(15);
  await nim.root.getByRole("gridcell", { name: "8-13: lost" }).click();
  await expect(answer(nim)).toHaveAttribute("data-outlook", "losing");
});

test("it adds a Hackenbush picture to a row of Kayles", async ({ nim, page }) => {
  await nim.open("/solve/game=hackenbush&board=0:1-1:2");
  await nim.press("Add another game");
  await page.getByRole("combobox", { name: "Game" }).selectOption("kayles");
  await nim.field("Heaps").fill("4");
  await nim.reload();
  await expect(answer(nim)).toHaveAttribute("data-nim-sum", "3");
  await answer(nim).getByRole("button", { name: /^In game 1, Green Hackenbush/ }).click();
  await expect(answer(nim)).toHaveAttribute("data-outlook", "losing");
});

test("an octal code that begins 4. is played and explored", async ({ nim, page }) => {
  await nim.open("game=octal:4.3&heaps=6&vs=friend");
  await nim.heap("A").click();
  await nim.radio("Split").check();
  await nim.press("Split 2 + 4");
  await nim.hasHeaps("2-4");
  await nim.follow("/explore/octal:4.3");
  await expect(page.locator("[data-period]")).toHaveAttribute("data-period", "2");
});
