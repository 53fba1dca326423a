import { Player } from "../support/player.js";
import { expect, test } from "../support/test.js";

const card = (nim, title) => nim.root.getByRole("listitem").filter({ has: nim.link(title) });
const ticks = (root) => root.getByRole("img", { name: "Hard beaten" });
const box = (nim, count, left) => nim.root.getByRole("checkbox", { name: `Taking ${count} may leave ${left}` });

async function ticked(nim) {
  const boxes = await nim.root.getByRole("checkbox", { name: /^Taking/, checked: true }).all();
  const names = await Promise.all(boxes.map((each) => each.getAttribute("aria-label")));
  return names.map((name) => name.replace(/^Taking (\d+) may leave/, "$1"));
}

async function openBuilder(nim) {
  await nim.open("game=octal:0.137");
  await nim.openSettings();
  await nim.root.getByText("Tick what each take may leave").click();
}

test("the games that people know come first, and a card's picture plays it", async ({ nim, page }) => {
  await nim.open("/games");
  await expect(nim.root.getByRole("heading", { level: 4 })).toHaveCount(25);
  await expect(nim.root.getByRole("heading", { level: 4 })).toContainText(["Counting to 21", "The pyramid", "A ring of coins", "Marienbad"]);
  await card(nim, "Silver Dollar").scrollIntoViewIfNeeded();
  await expect(nim.root.getByRole("heading", { level: 3 })).toHaveText([/know$/, /^Boards/, /coins/, /^Take/, /^Split/, /^Your own/, "Mixed board"]);
  const { x, y, width } = await card(nim, "Silver Dollar").boundingBox();
  await page.mouse.click(x + width / 2, y + 40);
  await nim.hasTurn("you");
  expect(await nim.fragment()).toContain("game=silver");
});

test("only a win against Hard earns a tick, which reaches another tab and moves the suggestion on", async ({ nim, context }) => {
  const gallery = new Player(await context.newPage(), nim.url);
  await gallery.open("/games");
  for (const link of ["game=silver&vs=medium", "game=nimble&vs=hard"]) {
    await nim.open(`${link}&board=2`);
    await nim.press("Square 2, 1 coin");
    await nim.press("Slide to square 0");
    await nim.hasWinner("you");
  }
  await nim.open("game=count:3&heaps=2&vs=hard");
  await nim.press("Count to 2");
  await nim.hasWinner("you");
  await gallery.page.bringToFront();
  await expect(ticks(card(gallery, "Nimble"))).toBeVisible();
  await expect(ticks(gallery.root)).toHaveCount(2);
  await gallery.follow("/you");
  await gallery.says("You have beaten Hard at 2 games of 24.");
  await gallery.link("Next to beat: Chomp").click();
  await gallery.hasTurn("you");
  expect((await gallery.fragment()).split("&")).toEqual(expect.arrayContaining(["game=chomp", "vs=hard"]));
});

test("an octal code and its boxes keep in step, and the rule is put into words", async ({ nim, page }) => {
  await openBuilder(nim);
  const code = nim.field("Octal code");
  await expect.poll(() => ticked(nim)).toEqual(["1 nothing", "2 nothing", "2 one heap", "3 nothing", "3 one heap", "3 two heaps"]);
  await code.clear();
  await code.pressSequentially(".06");
  await expect.poll(() => ticked(nim)).toEqual(["2 one heap", "2 two heaps"]);
  await expect(code).toHaveValue(".06");
  await expect(box(nim, 5, "nothing")).toBeHidden();
  await box(nim, 4, "two heaps").check();
  await expect(code).toHaveValue("0.0604");
  await expect(box(nim, 4, "two heaps")).toBeFocused();
  await expect(box(nim, 5, "nothing")).toBeVisible();
  await expect(page.getByRole("dialog")).toContainText("Take 2 from anywhere, leaving some. Or 4 from the middle.");
  await nim.press("Done");
  await nim.hasTurn("you");
  expect(await nim.fragment()).toContain("game=octal:0.0604");
});

test("a code with an 8, or with no move, is refused by name and stays as typed", async ({ nim }) => {
  await openBuilder(nim);
  const code = nim.field("Octal code");
  await code.fill("0.1");
  await code.pressSequentially("8\n");
  await expect(nim.alert).toContainText("no digit 8");
  await expect(code).toHaveValue("0.18");
  await box(nim, 1, "nothing").uncheck();
  await expect(nim.alert).toContainText("allows no move");
  await nim.press("Dawson’s Kayles");
  await nim.says("Take 2 from anywhere.");
});

test("the mixer offers Lasker's Nim and octal games", async ({ nim }) => {
  await nim.open("/games");
  const choose = (heap, game) => nim.root.getByRole("combobox", { name: `Game of ${heap}` }).selectOption(game);
  await choose("A", "Lasker’s Nim");
  await choose("B", "Octal games");
  await nim.field("Counts of B").fill(".07");
  await nim.press("Play the mixed board");
  await nim.hasHeaps("3-10-7");
  expect(await nim.fragment()).toContain("game=lasker,octal:0.07,kayles");
});
