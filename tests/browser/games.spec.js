import { readFileSync } from "node:fs";
import { expect, test } from "../support/test.js";

/** Asks for the hint's move, and makes it with the controls that this game offers. */
async function followHint(nim) {
  for (let presses = 0; presses < 3; presses++) await nim.press("Hint");
  const move = await nim.page.locator("[data-hint-move]").getAttribute("data-hint-move");
  const [, heap, kind, number, place] = move.match(/^([A-Z])(:B|\/|)(\d+)(?:@(\d+))?$/);
  if (!kind && !place) return nim.move(move);
  await (kind === ":B" ? nim.button("Both heaps") : nim.heap(heap)).click();
  if (kind === "/") return nim.root.getByRole("button", { name: new RegExp(`^Split ${number} \\+`) }).click();
  for (let offset = 0; place && offset < number; offset++) await nim.press(`Match ${Number(place) + offset}`);
  await nim.press(`Take ${number}`);
}

for (const game of [
  "game=upto:3&heaps=10&rule=misere",
  "game=take:2-5&heaps=9",
  "game=squares&heaps=11",
  "game=kayles&heaps=7",
  "game=grundy&heaps=8",
  "game=wythoff&heaps=7-9",
  "game=wythoff&heaps=4-6&rule=misere",
  "game=nim,upto:2,kayles,grundy&heaps=3-4-4-5",
]) {
  test(`hints beat Hard at ${game}, and the game can be reloaded and reviewed`, async ({ nim, page }) => {
    await nim.open(`${game}&vs=hard&binary=on`);
    await expect(nim.table).toHaveAttribute("data-outlook", "winning");
    while (await nim.isToMove()) await followHint(nim);
    await nim.reload();
    await nim.hasWinner("you");
    await nim.press("Review");
    await expect(page.locator("[data-verdict]").first()).toHaveAttribute("data-verdict", "kept-win");
    await expect(page.locator("[data-verdict=missed-win]")).toHaveCount(0);
  });
}

test("the gallery opens presets, typed sets and mixed boards", async ({ nim, page }) => {
  await nim.open("/games");
  await nim.link("Take 1 to 3").click();
  await nim.openSettings();
  await nim.press("21");
  await nim.hasHeaps("21");
  await nim.says("Take 1 to 3 matches. Misère");
  await expect(page.locator(".rule")).toHaveText(/^Take 1 to 3 matches\./);
  await page.goBack();
  await nim.link("Take 1, 3 or 4").click();
  await nim.openSettings();
  await nim.field("Counts allowed").fill("");
  await nim.press("Done");
  await expect(nim.alert).toContainText(/count/);
  await nim.field("Counts allowed").fill("5, 2");
  await nim.press("Done");
  await nim.heap("A").click();
  await expect(nim.root.getByRole("button", { name: /^Take/ })).toHaveText(["2", "5"]);
  await page.goBack();
  await nim.field("Matches in A").fill("6");
  await nim.root.getByRole("combobox", { name: "Game of C" }).selectOption("Take a square");
  await nim.press("Play the mixed board");
  await nim.hasHeaps("6-10-7");
  expect(await nim.fragment()).toContain("game=nim,upto:3,squares");
});

test("the table gives each heap's value, and a stranded match is explained", async ({ nim }) => {
  await nim.open("game=take:1-3-4&heaps=5-11&binary=on");
  await expect(nim.table.getByRole("row", { name: /^B/ }).getByRole("cell")).toHaveText(["11", "2", "1", "0"]);
  await expect(nim.table).toHaveAttribute("data-nim-sum", "1");
  await nim.follow("game=take:3&heaps=4");
  await nim.move("A3");
  await nim.says("No move is left, with 1 match still on the table");
});

test("where misère is not solved, the settings say why and keep the rule", async ({ nim }) => {
  await nim.open("game=grundy&heaps=41");
  await nim.openSettings();
  await nim.radio("Last match loses").click();
  await expect(nim.alert).toContainText(/misère/i);
  expect(await nim.fragment()).not.toContain("misere");
});

test("Wythoff's queen moves on its grid, and the losing pairs stand in for the table", async ({ nim }) => {
  await nim.open("game=wythoff&heaps=5-7&vs=friend&binary=on");
  await expect(nim.table).not.toHaveAttribute("data-nim-sum");
  await expect(nim.table.getByRole("row", { name: /^3 and 5/ })).toContainText("one move away");
  const grid = nim.root.getByRole("img", { name: /queen/ });
  const square = (await grid.boundingBox()).width / 8;
  await grid.click({ position: { x: 3.5 * square, y: 2.5 * square } });
  await nim.hasHeaps("3-5");
});

for (const game of ["squares", "kayles", "grundy", "take:7-100-9999"]) {
  test(`Hard answers in ${game} on heaps of 10,000`, async ({ nim }) => {
    await nim.open(`game=${game}&heaps=10000-10000&vs=hard&first=computer&binary=on`);
    await nim.hasTurn("you");
    await expect(nim.table).toHaveAttribute("data-outlook", "winning");
  });
}

test("the explorer proves a period, works a size out, and gives the values as CSV", async ({ nim, page }) => {
  await nim.open("/explore");
  await nim.says("least period 7");
  await nim.number("Heap size").fill("5");
  await nim.says("reach values 0, 1 and 2. The least number missing is 3");
  const [download] = await Promise.all([page.waitForEvent("download"), nim.press("Download CSV")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^size,grundy_value\r\n0,0\r\n1,1\r\n2,0\r\n3,1\r\n4,2\r\n5,3\r\n/);
  await nim.field("Counts allowed").fill("50");
  await expect(nim.root.getByRole("img", { name: /the highest is 0$/ })).toBeVisible();
  await nim.field("Counts allowed").fill("0");
  await expect(nim.alert).toContainText("0");
  const choose = (game) => nim.root.getByRole("combobox", { name: "Game" }).selectOption(game);
  await choose("Grundy’s game");
  await nim.says("No period is proved");
  await choose("Kayles");
  await nim.says("from size 71 on, the values repeat with least period 12");
  await nim.link("Play from 5").click();
  expect(await nim.fragment()).toBe("heaps=5&game=kayles");
});
