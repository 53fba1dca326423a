import { expect, test } from "../support/test.js";

const EUCLID = "a, b -> a, b - k * a for k in 1..b / a\na, b -> a - k * b, b for k in 1..a / b";
const RACE = "n -> n + k for k in 1..3\nn -> 2n\nstop n if n >= 34";
const answer = (nim) => nim.page.locator("[data-outlook]");
const listed = (nim) => nim.page.locator("[data-leads-to]").evaluateAll((moves) => moves.map((move) => move.dataset.leadsTo));
const cell = (nim, name) => nim.root.getByRole("gridcell", { name, exact: true });

async function write(nim, rules, start) {
  await nim.field("Rules").fill(rules);
  await nim.field("Start").fill(start);
}

test.beforeEach(({ nim }) => nim.open("/make"));

test("it answers as you type, under either rule, and a cell opens its position", async ({ nim }) => {
  await write(nim, EUCLID, "7, 25");
  await expect(answer(nim)).toHaveAttribute("data-nim-sum", "3");
  expect(await listed(nim)).toEqual(["7,11"]);
  await cell(nim, "0, 8: lost").click();
  await expect(nim.field("Start")).toHaveValue("0, 8");
  await expect(answer(nim)).toHaveAttribute("data-outlook", "losing");
  await nim.radio("Last move loses").check();
  await expect(answer(nim)).toHaveAttribute("data-outlook", "winning");
  await nim.root.getByRole("grid").press("ArrowRight");
  await expect(nim.field("Start")).toHaveValue("0, 9");
  expect(await nim.violations()).toEqual([]);
});

test("choices write the text, and a guess is checked and a repeat only observed", async ({ nim, page }) => {
  await nim.field("The numbers").fill("1, 2, 3, 4");
  await expect(nim.field("Rules")).toHaveValue(/\nn -> n - k for k in 1\.\.4$/);
  await nim.says("repeats every 5. That is only observed");
  for (const [guess, verdict] of [["n % 4 = 0", "4"], ["N mod 5 = 0", "holds"]]) {
    await nim.field("Lost when").fill(guess);
    await expect(page.locator("[data-guess]")).toHaveAttribute("data-guess", verdict);
  }
  await nim.says("checked on every heap up to 21");
  await nim.radio("Adds").check();
  await expect(nim.field("Rules")).toHaveValue(/n \+ k for k in 1\.\.4\nstop n if n >= 21$/);
});

test("the starts that end in so many moves are listed and downloaded", async ({ nim }) => {
  await write(nim, RACE, "12");
  await expect(answer(nim)).toHaveAttribute("data-moves-left", "4");
  await nim.root.getByText("List the starts in a range").click();
  await nim.radio("Those of a given length").check();
  await nim.field("Moves to the end").fill("3");
  await nim.says("Starts found: 4.");
  expect(await nim.download("Download CSV")).toBe("n\r\n8\r\n13\r\n14\r\n15\r\n");
});

test("a refusal points at its place, leaves no answer, and keeps the text through a reload", async ({ nim, page }) => {
  for (const [rules, said] of [["n -> n", "circles: 5 → 5"], ["n -> n ^ n ^ n", "too large"], ["n -> n + 1", "No end was found"], ["n -> n - 1\nn -> n - <b>", "Line 2, character 10:"]]) {
    await write(nim, rules, "5");
    await expect(nim.alert).toContainText(said);
    for (const stale of [answer(nim), nim.main.getByRole("link", { name: "Play" })]) await expect(stale).toHaveCount(0);
  }
  await nim.reload();
  await expect(nim.field("Rules")).toHaveValue("n -> n - 1\nn -> n - <b>");
  await expect(page.locator("mark")).toHaveText("<");
});

test("a slow answer is never shown as an old one, and can be stopped", async ({ nim }) => {
  await write(nim, "n -> k for k in 0..n - 1", "5");
  await expect(answer(nim)).toHaveAttribute("data-nim-sum", "5");
  await nim.field("Start").fill("70000");
  await nim.press("Stop");
  await nim.says("Stopped.");
  await expect(answer(nim)).toHaveCount(0);
  await nim.field("Start").fill("9");
  await expect(answer(nim)).toHaveAttribute("data-nim-sum", "9");
});

test("an example replaces no draft, and a named game is kept", async ({ nim }) => {
  await write(nim, "n -> n - 7", "20");
  await nim.press("Euclid");
  await nim.field("Name of the game").fill("<Ann’s>");
  await nim.press("Save");
  await nim.reload();
  await nim.root.getByText("Your games and drafts").click();
  await nim.press("Draft: n -> n - 7");
  await expect(nim.field("Start")).toHaveValue("20");
  await nim.press("<Ann’s>");
  await expect(nim.field("Start")).toHaveValue("7, 25");
});

test("it is a real game: played by hints, sent, reviewed, solved and printed", async ({ nim, friend }) => {
  await nim.press("Grundy’s game");
  await nim.main.getByRole("link", { name: "Play" }).click();
  await nim.radio("Hard").check();
  const start = await nim.fragment();
  while (await nim.isToMove()) {
    for (let presses = 0; presses < 3; presses++) await nim.press("Hint");
    const [heap, left] = (await nim.page.locator("[data-hint-move]").getAttribute("data-hint-move")).split(":");
    const before = await nim.fragment();
    await nim.heap(heap).click();
    await nim.press(`Leave ${left.replace("-", " | ")}`);
    await expect.poll(nim.fragment).not.toBe(before);
  }
  await friend.open(await nim.fragment());
  await friend.hasWinner("you");
  await friend.press("Review");
  await expect(friend.page.locator("[data-verdict]").first()).toHaveAttribute("data-verdict", "kept-win");
  await friend.open(`/solve/${start}`);
  await expect.poll(() => listed(friend)).toEqual(["5-8"]);
  await friend.follow(`/paper/${start}`);
  await friend.says("Go first. Leave 5 | 8.");
});

test("a link to a game with no end says so, and breaks no screen", async ({ nim }) => {
  await write(nim, "n -> n + 1\nstop n if n = 9", "3");
  const link = (await nim.main.getByRole("link", { name: "Play" }).getAttribute("href")).slice(1).replace("board=3", "board=10");
  for (const address of [link, `/solve/${link}`, `/review/${link}&moves=A:11`, `/paper/${link}`, `/set/${link}`]) {
    await nim.follow(address);
    await nim.says("No end was found");
  }
});

test("each example of the page on rules opens in the workshop", async ({ nim, page }) => {
  await nim.link("How to write rules").click();
  const links = await nim.link("Open it in the workshop").evaluateAll((all) => all.map((link) => [link.hash.slice(1), link.parentElement.previousElementSibling.textContent.trim()]));
  expect(links).toHaveLength(6);
  await page.goBack();
  for (const [address, text] of links) {
    await nim.follow(address);
    await expect(nim.field("Rules")).toHaveValue(text);
    await expect(answer(nim)).toBeVisible();
  }
});
