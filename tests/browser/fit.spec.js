import { expect, test } from "../support/test.js";

/** Runs in the page: the labels that are wider than the band that they are written on. */
function spillingLabels() {
  return [...document.querySelectorAll(".band")]
    .filter((band) => {
      const label = document.createRange();
      label.selectNodeContents(band);
      const isOnEnd = getComputedStyle(band).writingMode.startsWith("vertical");
      return !isOnEnd && label.getBoundingClientRect().width > band.getBoundingClientRect().width;
    })
    .map((band) => band.textContent);
}

const hiddenWidth = (box) => box.scrollWidth - box.clientWidth;

for (const [width, height] of [[320, 568], [360, 640], [640, 360], [768, 1024], [860, 700], [1200, 700], [1280, 800]]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, reducedMotion: "reduce" });

    test("each label fits its bundle, and no column of the table is out of sight", async ({ nim, page }) => {
      await nim.open();
      const tableBox = page.getByRole("group", { name: "Binary table" });
      for (const largest of [7, 15, 31, 63, 127, 255, 511, 1023, 2047, 2222, 8191]) {
        const heaps = `${largest}-${largest >> 1}-1`;
        await nim.follow(`heaps=${heaps}`);
        await nim.hasHeaps(heaps);
        expect.soft(await page.evaluate(spillingLabels), heaps).toEqual([]);
        await nim.binary.check();
        expect.soft(await page.evaluate(spillingLabels), `${heaps} in binary`).toEqual([]);
        expect.soft(await tableBox.evaluate(hiddenWidth), `the table of ${heaps}`).toBe(0);
      }
    });
  });
}

test.describe("on a 360×640 phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("the counts of Wythoff's game cover none of its heaps", async ({ nim }) => {
    await nim.open("game=wythoff");
    await nim.says("The queen goes");
    await nim.press("Both heaps");
    const [both, prompt] = await Promise.all([nim.button("Both heaps").boundingBox(), nim.root.getByText("Take how many").boundingBox()]);
    expect(both.y + both.height).toBeLessThanOrEqual(prompt.y);
    await expect(nim.heading(/^Nim$/)).toBeInViewport();
  });

  test("the answers under a tall table are in sight", async ({ nim }) => {
    await nim.open("/learn/4");
    await nim.page.setViewportSize({ width: 360, height: 560 });
    await expect(nim.button("The 4s")).toBeInViewport({ ratio: 1 });
  });
});
