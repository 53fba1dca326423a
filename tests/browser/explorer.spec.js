import { expect, test } from "../support/test.js";

const chart = (nim) => nim.root.getByRole("img", { name: /^Grundy values/ });
const playFrom = (nim) => nim.root.getByRole("link", { name: /^Play from/ });

async function retype(field, text) {
  await field.clear();
  await field.pressSequentially(text);
}

test("the explorer reads counts as the game words them, key by key", async ({ nim }) => {
  await nim.open("/explore");
  await retype(nim.field("Counts allowed"), "2, 5 or 7");
  await expect(nim.field("Counts allowed")).toHaveValue("2, 5 or 7");
  await nim.says("least period 22");
  await expect(nim.alert).toBeHidden();
  expect(await nim.fragment()).toBe("/explore/take:2-5-7");
});

test("no answer stands beside counts or a size that were refused", async ({ nim }) => {
  await nim.open("/explore");
  await retype(nim.field("Counts allowed"), "2, 5 or x");
  await expect(nim.alert).toContainText("“x”");
  for (const answer of [chart(nim), playFrom(nim), nim.table]) await expect(answer).toBeHidden();
  await expect(nim.main).not.toContainText(/Proved|number missing/);
  await expect(nim.button("Download CSV")).toBeDisabled();
  await retype(nim.field("Counts allowed"), "2 5");
  await retype(nim.number("Heap size"), "2.5");
  await expect(nim.number("Heap size")).toHaveValue("2.5");
  await expect(nim.alert).toContainText("“2.5”");
  await expect(chart(nim)).toBeVisible();
  await expect(playFrom(nim)).toBeHidden();
  await retype(nim.number("Heap size"), "０７");
  await nim.page.keyboard.press("ArrowUp");
  await expect(playFrom(nim)).toHaveText("Play from 8");
});

test("Back keeps the explorer's choices", async ({ nim, page }) => {
  await nim.open("/explore");
  await nim.root.getByRole("combobox", { name: "Game" }).selectOption("Kayles");
  await nim.radio("100").check();
  await nim.number("Heap size").fill("9");
  await playFrom(nim).click();
  await nim.hasHeaps("9");
  await nim.reload();
  await page.goBack();
  await nim.says("least period 12");
  await expect(nim.radio("100")).toBeChecked();
  await expect(nim.number("Heap size")).toHaveValue("9");
});

test("Back keeps the gallery's forms as they were typed", async ({ nim, page }) => {
  await nim.open("/games");
  await nim.press("Add a heap");
  await nim.root.getByRole("combobox", { name: "Game of D" }).selectOption("Take from a set");
  await retype(nim.field("Counts of D"), "2 or 3");
  await retype(nim.field("Matches in A"), "06");
  await nim.press("Play the mixed board");
  await nim.hasHeaps("6-10-7-5");
  await page.goBack();
  for (const [name, typed] of [["Matches in A", "06"], ["Counts of D", "2 or 3"]]) {
    await expect(nim.field(name)).toHaveValue(typed);
  }
  await expect(nim.root.getByRole("combobox", { name: "Game of D" })).toHaveValue("take");
});

test("a refusal in the gallery goes when its field is changed", async ({ nim }) => {
  await nim.open("/games");
  for (const name of ["Matches in B", "Counts of B"]) {
    await expect(nim.field(name)).toHaveAttribute("inputmode", "numeric");
    await retype(nim.field(name), "2.5\n");
    await expect(nim.alert).toContainText("“2.5”");
    await expect(nim.field(name)).toHaveValue("2.5");
    await nim.field(name).fill("2");
    await expect(nim.alert).toBeHidden();
  }
});
