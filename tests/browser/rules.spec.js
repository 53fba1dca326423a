import { expect, test } from "../support/test.js";

test("taking the last match loses in misère", async ({ nim }) => {
  await nim.open("heaps=3&rule=misere");
  await nim.says("whoever takes the last match loses");
  await nim.move("A3");
  await nim.hasWinner("computer");
});

test("a count that cannot be taken is refused, and the turn stays", async ({ nim, page }) => {
  await nim.open("heaps=30-3");
  await nim.heap("A").click();
  for (const [count, cause] of [["0", /at least|0/], ["-2", /minus|negative/], ["99", /30/], ["2.5", /whole/], ["", /number/]]) {
    await nim.number("How many").fill(count);
    await nim.press("Take");
    await expect(nim.alert).toContainText(cause);
    await expect(nim.number("How many")).toHaveValue(count);
  }
  await page.keyboard.type("b4\n");
  await expect(nim.alert).toContainText("3");
  await nim.hasHeaps("30-3");
  await nim.hasTurn("you");
});

test("Hard takes 100 of 100, and 99 just after the rule is switched", async ({ nim }) => {
  await nim.open("heaps=100&vs=hard&first=computer");
  await nim.hasHeaps("0");
  await nim.openSettings();
  await nim.radio("Last match loses").check();
  await nim.hasHeaps("1");
});

test("heaps of 255, 256 and 257 get the right table and move", async ({ nim }) => {
  await nim.open("heaps=255-256-257&vs=hard&binary=on");
  await expect(nim.table).toHaveAttribute("data-nim-sum", "254");
  await expect(nim.table.getByRole("row", { name: /^C/ }).getByRole("cell")).toHaveText(["257", ..."100000001"]);
  await nim.follow("heaps=255-256-257&vs=hard&first=computer");
  await nim.hasHeaps("1-256-257");
});

test("the computer makes exactly one move from a lost position", async ({ nim }) => {
  await nim.open("heaps=4-4&vs=hard&first=computer");
  await nim.hasTurn("you");
  expect(await nim.fragment()).toMatch(/&moves=[AB][1-4]$/);
});

test("three single matches lose in misère, though the nim-sum is 1", async ({ nim }) => {
  await nim.open("heaps=1-1-1&rule=misere&binary=on");
  await expect(nim.table).toHaveAttribute("data-nim-sum", "1");
  await expect(nim.table).toHaveAttribute("data-outlook", "losing");
  await nim.says("You are losing.");
});

test("a loss from 1-3-5-7 says that the start was lost, and offers to go second", async ({ nim }) => {
  await nim.open("heaps=1-3-5-7&vs=hard");
  await nim.playOut((heaps) => `${"ABCD"[heaps.findIndex(Boolean)]}${heaps.find(Boolean)}`);
  await nim.hasWinner("computer");
  await nim.says("This start was lost");
  await nim.press("Go second");
  await nim.hasHeaps("1-3-5-7");
  await nim.hasTurn("computer");
});
