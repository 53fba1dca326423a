import { expect, test } from "../support/test.js";

/** Runs in the page: the controls in view outside the board, with a group of radios as one. */
function controlsInView() {
  const controls = [...document.querySelectorAll(":is(a, button, input, select, summary):not(.board *)")];
  const inView = controls.filter((control) => control.checkVisibility() && control.getBoundingClientRect().top < innerHeight);
  return [...new Set(inView.map((control) => control.name || control.id || control.textContent))];
}

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

test("the first screen has ten controls, and Undo and Redo come when they can be used", async ({ nim, page }) => {
  await nim.open();
  await expect(nim.root.getByRole("combobox", { name: "Language" })).toBeAttached();
  const tools = ["opponent", "binary", "hint", "new-game", "share", "settings"];
  expect(await page.evaluate(controlsInView)).toEqual(["Play", "Puzzles", "Learn", "Games", ...tools]);
  await nim.move("A1");
  await expect(nim.button("Redo")).toBeHidden();
  await nim.press("Undo");
  await expect(nim.button("Redo")).toBeInViewport();
  await expect(nim.button("Undo")).toBeHidden();
});

test("the table's switch stays under the finger, and the page stays where it is", async ({ nim, page }) => {
  await nim.open();
  const before = await nim.binary.boundingBox();
  await nim.binary.check();
  await expect(nim.table).toBeInViewport({ ratio: 1 });
  expect(await nim.binary.boundingBox()).toEqual(before);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("every game's board takes a quarter of the height, is read at one key, and tells what a move left", async ({ nim, page }) => {
  await nim.open("/games");
  const links = await nim.main.getByRole("heading", { level: 4 }).getByRole("link").evaluateAll((cards) => cards.map((card) => card.hash.slice(1)));
  expect(links.length).toBeGreaterThan(20);
  const heard = nim.main.locator(".tabletop > [aria-live]");
  for (const link of links) {
    await nim.open(`${link}&vs=friend`);
    await expect.poll(async () => (await nim.board.boundingBox()).height, link).toBeGreaterThanOrEqual(160);
    await page.keyboard.press("?");
    await expect(heard, link).toHaveText(/\d.*, your turn\./);
    await nim.binary.check();
    await expect(nim.table).toBeVisible();
    await page.keyboard.press("?");
    await expect(heard, link).toHaveText(/your turn\..*\w/);
    await nim.open(`${link.replace("&first=computer", "")}&first=computer&vs=easy`);
    await nim.isToMove();
    await expect(nim.status, link).toHaveText(/^The computer [^.]+\. \S.*\. (Your turn\.|The computer wins\.|You win!)$/);
  }
});
