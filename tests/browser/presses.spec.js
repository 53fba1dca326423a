// No move is made that nobody chose.
import { expect, test } from "../support/test.js";

/** Holds a key down for this many repeats. */
async function hold(page, key, repeats = 8) {
  for (let sent = 0; sent <= repeats; sent++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

/** A key of another layout: what it types, and where it is. */
const strike = (page, key, code) =>
  page.evaluate((init) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })), { key, code });

test("a number field keeps what was typed, and reads it as the Heaps field does", async ({ nim, page }) => {
  await nim.open("heaps=5000-4&vs=friend");
  await nim.heap("A").click();
  const field = nim.number("How many");
  await expect(field).toHaveAttribute("inputmode", "numeric");
  for (const [typed, cause] of [["2.5", /whole number/], ["1,000", /one number or two/], ["2 5", /whole number/], ["-3", /minus/]]) {
    await field.clear();
    await field.pressSequentially(`${typed}\n`);
    await expect(nim.alert).toContainText(cause);
    await expect(field).toHaveValue(typed);
  }
  await nim.hasHeaps("5000-4");
  await field.fill(" ٠٧ ");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await nim.hasHeaps("4992-4");
});

test("pressing a count leaves focus on the heap, and a refused Take leaves it in the field", async ({ nim, page }) => {
  await nim.open("heaps=5000-4&vs=friend");
  await nim.heap("B").click();
  await nim.button("Take 2").hover();
  await page.mouse.down();
  await expect(nim.heap("B")).toBeFocused();
  await page.mouse.up();
  await nim.hasHeaps("5000-2");
  await nim.heap("A").click();
  await nim.number("How many").fill("5001");
  await nim.press("Take");
  await expect(nim.alert).toContainText("No move was made");
  await expect(nim.number("How many")).toBeFocused();
});

test("a fraction typed on a small heap is refused too", async ({ nim, page }) => {
  await nim.open("heaps=20-4&vs=friend");
  await page.keyboard.type("a1.5\n");
  await expect(nim.alert).toContainText("“1.5” is not a whole number");
  await nim.hasHeaps("20-4");
});

for (const key of ["Enter", " "]) {
  test(`holding "${key}" on a count makes one move`, async ({ nim, page }) => {
    await nim.open("heaps=9-9&vs=friend");
    await nim.heap("A").click();
    await nim.button("Take 1").focus();
    await hold(page, key);
    await nim.hasHeaps("8-9");
    await expect(nim.button("Take 1")).toBeHidden();
  });
}

test("holding a digit or Enter in the field makes one move", async ({ nim, page }) => {
  await nim.open("heaps=20-90&vs=friend");
  await page.keyboard.press("a");
  await hold(page, "1");
  await hold(page, "Enter");
  await page.keyboard.type("b2");
  await hold(page, "Enter");
  await nim.hasHeaps("19-88");
});

test("a spent Undo or Redo hands no press to the board", async ({ nim, page }) => {
  await nim.open("vs=friend&moves=A1.B1");
  for (const [name, heaps] of [["Undo", "3-4-5"], ["Redo", "2-3-5"]]) {
    await nim.button(name).focus();
    await hold(page, "Enter");
    await expect(nim.button(name)).toBeHidden();
    await expect(page.locator("main :focus")).not.toHaveRole("button");
    for (let presses = 0; presses < 4; presses++) await page.keyboard.press("Enter");
    await nim.hasHeaps(heaps);
    await expect(nim.button("Take 1")).toBeHidden();
  }
});

test("every point of a row chooses that row, whatever is drawn over it", async ({ nim, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await nim.open("heaps=3-4-5&binary=on&moves=C2.B4");
  const strays = await nim.heap("C").evaluate((row) => {
    const { x, y, width, height } = row.getBoundingClientRect();
    const points = Array.from({ length: width - 30 }, (_, step) => [x + 15 + step, y + height / 2]);
    return points.filter((point) => !row.contains(document.elementFromPoint(...point))).length;
  });
  expect(strays).toBe(0);
});

test("heaps and digits answer on Russian, Arabic and AZERTY keyboards", async ({ nim, page }) => {
  await nim.open("heaps=5-5-5&vs=friend");
  for (const [heap, digit, heaps] of [
    [["ф", "KeyA"], ["1", "Digit1"], "4-5-5"],
    [["لا", "KeyB"], ["٣", "Digit3"], "4-2-5"],
    [["c", "KeyC"], ["é", "Digit2"], "4-2-3"],
  ]) {
    await strike(page, ...heap);
    await strike(page, ...digit);
    await page.keyboard.press("Enter");
    await nim.hasHeaps(heaps);
  }
});

test("a number begun before the keyboard's code arrives is taken whole", async ({ nim, page }) => {
  let arrive;
  const mayArrive = new Promise((resolve) => (arrive = resolve));
  await page.route("**/extras-*.wasm", (route) => mayArrive.then(() => route.continue()));
  await nim.open("heaps=3-30&vs=friend");
  await page.keyboard.type("b2");
  arrive();
  await expect(nim.number("How many")).toBeVisible();
  await page.keyboard.type("5\n");
  await nim.hasHeaps("3-5");
});
