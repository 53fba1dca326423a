import { expect, test } from "../support/test.js";

/** Runs in the page: the labels of bundles and columns that are on end, tiny, or written over another. */
function unreadableLabels() {
  const labels = [...document.querySelectorAll(".band, .worth, tfoot .one small")].map((label) => {
    const text = document.createRange();
    text.selectNodeContents(label);
    return { name: label.textContent, style: getComputedStyle(label), box: text.getBoundingClientRect() };
  });
  // A line's box is taller than its digits.
  const overlap = (a, b) => a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < a.height * 0.7;
  const isCovered = (label) => labels.some((other) => other !== label && overlap(label.box, other.box));
  return labels
    .filter((label) => label.style.writingMode !== "horizontal-tb" || parseFloat(label.style.fontSize) < 10 || isCovered(label))
    .map(({ name }) => name);
}

/** Runs in the page: where the sparks set out from, and how far the page scrolls sideways once they have flown. */
function measureSparks(direction) {
  const root = document.documentElement;
  const sparks = [...document.querySelectorAll(".sparks i")];
  const middleOf = (element) => element.getBoundingClientRect().x + element.getBoundingClientRect().width / 2;
  const holdAt = (progress) => sparks.forEach(({ style }) => (style.animation = `spark 1s ${-progress}s paused linear`));
  root.dir = direction;
  holdAt(0);
  const offCentre = Math.abs(middleOf(sparks[0]) - middleOf(document.querySelector(".result")));
  holdAt(0.99);
  return { offCentre, overflow: root.scrollWidth - root.clientWidth };
}

const hiddenWidth = (box) => box.scrollWidth - box.clientWidth;

for (const [width, height] of [[320, 568], [360, 640], [640, 360], [768, 1024], [860, 700], [1200, 700], [1280, 800]]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, reducedMotion: "reduce" });

    test("each label is upright and clear of the others, and no column of the table is out of sight", async ({ nim, page }) => {
      await nim.open();
      const tableBox = page.getByRole("group", { name: "Binary table" });
      for (const largest of [7, 15, 31, 63, 127, 255, 511, 1023, 2047, 2222, 8191]) {
        const heaps = `${largest}-${largest >> 1}-1`;
        await nim.follow(`heaps=${heaps}`);
        await nim.hasHeaps(heaps);
        expect.soft(await page.evaluate(unreadableLabels), heaps).toEqual([]);
        await nim.binary.check();
        expect.soft(await page.evaluate(unreadableLabels), `${heaps} in binary`).toEqual([]);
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

  for (const link of ["binary=on", "heaps=1-3-5-7&rule=misere&binary=on", "/learn/5"]) {
    test(`${link} shows the board, the counts and the table at once`, async ({ nim }) => {
      await nim.open(link);
      await nim.heap("C").click();
      const verdict = link.includes("binary") ? [nim.root.getByText(/^You are (winning|losing)/)] : [];
      for (const part of [nim.heading(/^Nim$/), nim.board, nim.button("Take 5"), nim.table, ...verdict]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
    });
  }

  test("showing the binary does not move its switch", async ({ nim }) => {
    await nim.open();
    const before = await nim.binary.boundingBox();
    await nim.binary.check();
    await expect(nim.table).toBeVisible();
    expect(await nim.binary.boundingBox()).toEqual(before);
  });

  test("Wythoff's grid takes most of the width, and a near miss aims", async ({ nim }) => {
    await nim.open("vs=friend");
    await nim.follow("game=wythoff&heaps=7-12&vs=friend");
    const grid = nim.root.getByRole("img", { name: /queen/ });
    const { width } = await grid.boundingBox();
    expect(width).toBeGreaterThan(270);
    const justRightOfSevenAndThree = { position: { x: (8.2 * width) / 13, y: (9.5 * width) / 13 } };
    await grid.click(justRightOfSevenAndThree);
    await nim.hasHeaps("7-12");
    await nim.page.mouse.down();
    await nim.page.mouse.up();
    await nim.hasHeaps("7-3");
  });

  test("the answers under a tall table are in sight", async ({ nim }) => {
    await nim.open("/learn/4");
    await nim.page.setViewportSize({ width: 360, height: 560 });
    await expect(nim.button("The 4s")).toBeInViewport({ ratio: 1 });
  });
});

const intersect = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

for (const [width, height] of [[667, 320], [568, 320], [932, 430], [360, 560]]) {
  test(`at ${width}×${height} the counts cover no heap, and choosing moves none`, async ({ nim, page }) => {
    await page.setViewportSize({ width, height });
    await nim.open();
    for (const link of ["heaps=3-4-5", "heaps=1-3-5-7", "heaps=20-20-20-20-20", "heaps=500-4-5", "game=kayles&heaps=12-9", "/learn/5"]) {
      await nim.follow(link);
      await expect(nim.heap("A")).toHaveAttribute("aria-pressed", "false");
      const before = await nim.board.boundingBox();
      await nim.heap("A").click();
      const counts = await page.locator(".picker.open").boundingBox();
      expect.soft(await nim.board.boundingBox(), link).toEqual(before);
      expect.soft(intersect(before, counts), link).toBe(false);
      if (width > height) expect.soft(counts.x, link).toBeGreaterThan(before.x + before.width);
    }
  });
}

for (const [width, height] of [[320, 568], [360, 640], [640, 360], [768, 1024], [1280, 800], [1920, 1080]]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test("one row of counts moves nothing below it", async ({ nim, page }) => {
      await nim.open();
      const picker = page.locator(".picker");
      const { height } = await picker.boundingBox();
      await nim.heap("C").click();
      await expect(nim.button("Take 5")).toBeVisible();
      expect((await picker.boundingBox()).height).toBe(height);
    });

    test("a shower of sparks starts over the result, and never widens the page", async ({ nim, page }) => {
      await nim.open("heaps=2&vs=hard");
      await nim.move("A2");
      await expect(page.locator(".sparks.grand")).toBeAttached();
      for (const direction of ["ltr", "rtl"]) {
        const { offCentre, overflow } = await page.evaluate(measureSparks, direction);
        expect.soft(offCentre, direction).toBeLessThan(10);
        expect.soft(overflow, direction).toBe(0);
      }
    });
  });
}

for (const [width, height] of [[768, 1024], [1920, 1080]]) {
  test(`at ${width}×${height} the board fills the room`, async ({ nim, page }) => {
    await page.setViewportSize({ width, height });
    for (const link of ["", "/learn/3", "/learn/5"].slice(0, width > height ? 3 : 1)) {
      await nim.open(link);
      const board = await nim.board.boundingBox();
      expect.soft((board.width * board.height) / (width * height), link).toBeGreaterThan(0.35);
      await expect(nim.board).toBeInViewport({ ratio: 1 });
    }
    await nim.open("game=upto:3&heaps=21");
    await expect(page.locator("[data-match]")).toHaveCount(21);
    const [first, last] = await Promise.all(["A1", "A21"].map((name) => page.locator(`[data-match=${name}]`).boundingBox()));
    expect(last.x - first.x).toBeGreaterThan(width / 2);
    expect(first.height).toBeGreaterThan(height / 8);
  });
}
