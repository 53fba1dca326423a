import { expect, test } from "../support/test.js";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

async function type(nim, text) {
  await nim.open();
  await nim.openSettings();
  await nim.field("Heaps").selectText();
  await nim.page.keyboard.type(text);
}

async function middleOf(control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

const presses = {
  finger: (page, point) => page.touchscreen.tap(...point),
  mouse: (page, point) => page.mouse.click(...point, { delay: 80 }),
};

for (const [name, press] of Object.entries(presses)) {
  test(`a ${name} that ends the typing lands where it was aimed`, async ({ nim, page }) => {
    await type(nim, "1 3 5 7");
    await press(page, await middleOf(nim.radio("Last match loses")));
    await expect(page).toHaveURL(/#heaps=1-3-5-7&rule=misere$/);
  });

  test(`and so does a ${name} after a refusal, which stays with what was typed`, async ({ nim, page }) => {
    await type(nim, "2.5");
    await press(page, await middleOf(nim.radio("Last match loses")));
    await expect(nim.radio("Last match loses")).toBeChecked();
    await nim.hasHeaps("3-4-5");
    await expect(nim.alert).toBeVisible();
    await expect(nim.field("Heaps")).toHaveValue("2.5");
  });
}

test("with the keyboard up, a refusal and the field are both in view", async ({ nim, page }) => {
  await page.setViewportSize({ width: 360, height: 300 });
  await type(nim, "1,000\n");
  await expect(nim.alert).toBeInViewport({ ratio: 1 });
  await expect(nim.field("Heaps")).toBeInViewport({ ratio: 1 });
  const isOnTop = (element) => {
    const { x, top, bottom } = element.getBoundingClientRect();
    return [top + 4, bottom - 4].every((y) => element.contains(document.elementFromPoint(x + 30, y)));
  };
  expect([await nim.field("Heaps").evaluate(isOnTop), await nim.alert.evaluate(isOnTop)]).toEqual([true, true]);
});

test("Marienbad is misère, as in the gallery", async ({ nim, page }) => {
  await nim.open();
  await nim.openSettings();
  await nim.press("Marienbad");
  await expect(page).toHaveURL(/#heaps=1-3-5-7&rule=misere$/);
});

test("letter shortcuts can be turned off, and stay off", async ({ nim, page }) => {
  const shortcuts = page.getByRole("checkbox", { name: /^Keyboard shortcuts/ });
  await nim.open("vs=friend");
  await nim.openSettings();
  await shortcuts.uncheck();
  await nim.open("heaps=7-8&vs=friend");
  await nim.button("New game").focus();
  await page.keyboard.press("a");
  await nim.openSettings();
  await expect(shortcuts).not.toBeChecked();
  await expect(page.getByRole("button", { name: /^Heap A,/, includeHidden: true })).toHaveAttribute("aria-pressed", "false");
});
