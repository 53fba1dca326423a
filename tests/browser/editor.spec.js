import { expect, test } from "../support/test.js";

const byHand = (nim, name) => nim.root.getByRole("group", { name: "Set up by hand" }).getByRole("button", { name: new RegExp(`^${name}(,|$)`) });
const piecesField = (nim) => nim.root.getByRole("textbox").first();
const outlook = (nim, value) => expect(nim.page.locator("section[data-outlook]")).toHaveAttribute("data-outlook", value);

/** A start, the presses, and what the field then says. */
const EDITS = [
  ["heaps=3-4", ["One more match in B", "Add a heap", "One less match in A"], "2 5 5"],
  ["game=nimble&board=2-5", ["Square 3"], "2-3-5"],
  ["game=turtles&board=TH", ["Coin 1", "Add a coin"], "HHH"],
  ["game=staircase&heaps=1-2", ["One more coin on step 1", "Add a step"], "2 2 1"],
  ["game=northcott&board=1:6", ["Row A, column 6", "Row A, column 4", "Add a row"], "1:4-1:8"],
  ["game=hackenbush&board=0:1-1:2", ["The ground", "Point 2"], "0:1-1:2-0:2"],
  ["game=chomp&board=3-3", ["Row 3, column 1"], "3-3-1"],
  ["game=ring:2&heaps=7", ["Add a coin"], "8"],
  ["game=count:3&heaps=9", ["Count to 11"], "11"],
];

for (const [start, presses, pieces] of EDITS) {
  test(`${start} is set up by finger in Settings, and by keyboard in the solver`, async ({ nim, page }) => {
    await nim.open(`${start}&vs=friend`);
    await nim.openSettings();
    for (const name of presses) await byHand(nim, name).click();
    await expect(piecesField(nim)).toHaveValue(pieces);
    await nim.press("Done");
    expect(await nim.fragment()).toContain(`=${pieces.replaceAll(" ", "-")}&`);

    await nim.open(`/solve/${start}`);
    await nim.press("Set up by hand");
    for (const name of presses) {
      await byHand(nim, name).focus();
      await page.keyboard.press("Enter");
    }
    await expect(piecesField(nim)).toHaveValue(pieces);
  });
}

test("a board goes from the editor to the solver, into a link and into a set, once", async ({ nim }) => {
  for (const way of ["Solve it", "Send it", "Put it in a set"]) {
    await nim.open("game=chomp");
    await nim.openSettings();
    await nim.field("Board").fill("3 by 5");
    await nim.press(way);
    if (way === "Solve it") await expect(nim.page.locator("[data-leads-to]")).toHaveCount(1);
    if (way === "Send it") await expect(nim.field("Link")).toHaveValue(/board=5-5-5&game=chomp$/);
  }
  await nim.says("Chomp, 3 by 5");
  await nim.reload();
  await expect(nim.main.getByRole("listitem")).toHaveCount(1);
});

test("nothing that decides the solver's answer is hidden", async ({ nim }) => {
  await nim.open("/solve/game=fibonacci&heaps=33");
  await nim.button(/^Take 1 from/).click();
  await expect(nim.field("Most to take now")).toHaveValue("2");
  await nim.field("Heaps").fill("50");
  await expect(nim.field("Most to take now")).toHaveValue("");
  await outlook(nim, "winning");
  await nim.field("Most to take now").fill("2");
  await outlook(nim, "losing");

  await nim.open("/solve/game=northcott");
  await nim.page.locator(".solutions button").first().click();
  await expect(nim.radio("Red moves")).toBeChecked();
  await nim.field("Board").fill("1:8");
  await expect(nim.radio("Blue moves")).toBeChecked();
});

test("after a split, the fields, the picture and a reload letter the heaps alike", async ({ nim }) => {
  await nim.open("/solve/game=kayles&heaps=6-2");
  await nim.page.locator("[data-leads-to]").first().click();
  const sizes = (await nim.field("Heaps").inputValue()).split(" ");
  expect(sizes).toHaveLength(3);
  for (const again of [async () => {}, () => nim.reload()]) {
    await again();
    for (const [index, size] of sizes.entries()) await expect(nim.heap("ABC"[index])).toHaveAccessibleName(new RegExp(`, ${size} match`));
  }
});

test("on a phone, a refusal is in view however many heaps there are", async ({ nim, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const heaps = (count) => Array(count).fill(3).join(" ");
  await nim.open("/solve");
  await nim.press("Set up by hand");
  await nim.field("Heaps").fill(heaps(17));
  await nim.field("Heaps").pressSequentially(" x");
  await expect(nim.alert).toBeInViewport();
  await nim.open("/games");
  for (let added = 0; added < 10; added++) await nim.press("Add a heap");
  await nim.field("Matches in A").fill("x");
  await nim.field("Matches in A").press("Enter");
  await expect(nim.alert).toBeInViewport();
  await nim.follow("/explore/kayles");
  await nim.number("Heap size").fill("2.5");
  await expect(nim.alert).toBeInViewport();
  await nim.follow(`heaps=${heaps(17)}`);
  await nim.link("For teachers").scrollIntoViewIfNeeded();
  await nim.follow("heaps=three");
  await expect(nim.alert).toBeInViewport();
});

test("an octal code's field has a keypad with a point", async ({ nim }) => {
  await nim.open("/solve/game=octal:0.77");
  await expect(nim.field("Octal code")).toHaveAttribute("inputmode", "text");
});

test("coins are typed as the page's language draws them, and linked as H and T", async ({ nim, page }) => {
  await page.goto(`${nim.url}de/#/solve/game=turtles&board=HT`);
  await expect(piecesField(nim)).toHaveValue("KZ");
  await piecesField(nim).fill("kzKK");
  await expect(nim.board.or(page.locator("[data-board]"))).toHaveAttribute("data-board", "HTHH");
});
