import { expect, test } from "../support/test.js";

const TYPED = ["3 4 5", "3,4,5", "3, 4, 5", "3;4;5", "3–4–5", "3 - 4 - 5", "(3, 4, 5)", "[3,4,5]", "03-04-05", "３ ４ ５", "٣ ٤ ٥", "3، 4، 5", " 3-4-5, "];
const REFUSED = [
  ["3 -4 5", /minus/],
  ["2.5", /2\.5/],
  ["three", /three/],
  ["1,000", /one number or two/],
  ["10 000", /one number or two/],
  ["10001", /10,000/],
  ["1 ".repeat(27), /26/],
  ["0 0", /no (legal )?move/i],
];

test("heaps are read as people type them, in the field and in a link", async ({ nim }) => {
  await nim.open();
  await nim.openSettings();
  for (const typed of TYPED) {
    await nim.press("2-3");
    await nim.field("Heaps").fill(typed);
    await nim.field("Heaps").blur();
    await nim.hasHeaps("3-4-5");
  }
  await nim.press("Done");
  for (const typed of TYPED) {
    await nim.follow("heaps=12-4-5");
    await nim.hasHeaps("12-4-5");
    await nim.follow(`Heaps=${encodeURIComponent(typed)}&RULE=misère&utm=1).`);
    await nim.hasHeaps("3-4-5");
  }
});

test("bad heaps name their cause and leave the game as it was", async ({ nim }) => {
  await nim.open("vs=friend&moves=A2");
  await nim.openSettings();
  for (const [typed, cause] of REFUSED) {
    await nim.field("Heaps").fill(typed);
    await nim.field("Heaps").press("Enter");
    await expect(nim.alert).toContainText(cause);
    await expect(nim.field("Heaps")).toHaveValue(typed);
    await nim.hasHeaps("1-4-5");
  }
});

test("a bad link names its cause and leaves the game as it was", async ({ nim, page }) => {
  await nim.open("vs=friend&moves=A2");
  for (const [fragment, cause] of [
    ...REFUSED.map(([typed, why]) => [`heaps=${typed}`, why]),
    ["moves=A1.B9", /Move 2.*B9/],
    ["vs=wizard", /wizard/],
    ["v=2", /newer/],
    ["game=nim,kayles", /2 games|3 heaps/],
    ["game=grundy&heaps=10000&rule=misere", /misère/i],
    ["game=wythoff&heaps=1-2-3", /exactly 2 heaps, not 3/],
    ["game=take:", /count/],
    ["game=take:0-1", /0/],
    [`moves=${"A1.".repeat(30_000)}`, /64 KiB/],
    ["vs=<img src=x>", "<img src=x>"],
  ]) {
    await nim.follow(fragment);
    await expect(nim.alert).toContainText(cause);
    await nim.hasHeaps("1-4-5");
  }
  await expect(page.locator("img")).toHaveCount(0);
  await nim.move("B1");
  await expect(nim.alert).toBeHidden();
});

test("an address that leads nowhere says so, and leads back", async ({ nim }) => {
  await nim.open("/learn/99");
  await expect(nim.alert).toContainText("#/learn/99");
  await nim.link("Back to the game").click();
  await nim.hasHeaps("3-4-5");
});

test("the settings show the values in force when they are reopened", async ({ nim }) => {
  await nim.open();
  await nim.radio("Friend").check();
  await nim.openSettings();
  const chosen = ["Last match loses", "Player 2"];
  for (const name of chosen) await nim.radio(name).check();
  await nim.field("Heaps").fill("7, 8");
  await nim.press("Done");
  await nim.reload();
  await nim.openSettings();
  for (const name of chosen) await expect(nim.radio(name)).toBeChecked();
  await expect(nim.field("Heaps")).toHaveValue("7 8");
});
