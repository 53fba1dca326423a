import { gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { ownFiles, partsOf } from "../support/parts.js";
import { expect, holdClock, test } from "../support/test.js";

/** For English. Any other language may take 150 KB. */
const BYTE_BUDGET = 135_000;
/** A curved edge that is painted twice may come out a shade different. */
const SHADES_OF_SLACK = 3;

/** Loads the page with the WebAssembly held back, and returns the function that lets it through. */
async function openWithoutWasm(nim, fragment = "") {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await nim.page.route("**/*.wasm", (route) => arrived.then(() => route.continue()));
  await nim.page.goto("about:blank");
  await nim.page.goto(nim.url + fragment, { waitUntil: "domcontentloaded" });
  return arrive;
}

test("the first move needs no more than the byte budget", async ({ nim, page, host }) => {
  await holdClock(page);
  await nim.open();
  await nim.heap("A").click();
  await expect(nim.button("Take 2")).toBeVisible();
  const bytes = host.sent.reduce((sum, file) => sum + file.bytes, 0);
  expect(bytes, JSON.stringify(host.sent)).toBeLessThanOrEqual(BYTE_BUDGET);
});

test("a heap tapped before the WebAssembly arrives is not lost", async ({ nim }) => {
  const arrive = await openWithoutWasm(nim);
  await nim.heap("B").click();
  await expect(nim.heap("B")).toHaveAttribute("aria-pressed", "true");
  await expect(nim.board).not.toHaveAttribute("data-heaps");
  arrive();
  await nim.press("Take 4");
  await nim.hasHeaps("3-0-5");
});

for (const [width, height] of [[360, 640], [1280, 800]]) {
  test(`at ${width} px the first HTML and the live board are the same picture`, async ({ nim, page }) => {
    await page.setViewportSize({ width, height });
    const arrive = await openWithoutWasm(nim);
    await expect(nim.button("New game")).toBeVisible();
    const pixels = async () => {
      // The footer comes last, and shows only once it has its Language menu.
      await page.locator("footer").evaluate((footer) => (footer.style.visibility = "hidden"));
      return PNG.sync.read(await page.screenshot()).data;
    };
    const first = await pixels();
    // Left unanswered, as it would go on to show a first visitor the sweep.
    await page.route("**/extras-*.wasm", () => {});
    arrive();
    await nim.started();
    const live = await pixels();
    expect(first.filter((shade, index) => Math.abs(shade - live[index]) > SHADES_OF_SLACK).length).toBe(0);
  });

  test(`at ${width} px the board stays where the first frame, which holds it alone, puts it`, async ({ nim, page }) => {
    await page.setViewportSize({ width, height });
    await nim.open();
    const settled = await nim.board.boundingBox();
    await page.evaluate(() => document.documentElement.classList.add("opening"));
    await expect(nim.status).toBeHidden();
    expect(await nim.board.boundingBox()).toEqual(settled);
  });
}

test("a link or a saved game never shows the default board in its place", async ({ nim }) => {
  await nim.open("heaps=7-8&vs=friend");
  await nim.move("A1");
  for (const [fragment, heaps] of [["#heaps=9", "9"], ["", "6-8"]]) {
    const arrive = await openWithoutWasm(nim, fragment);
    await expect(nim.heading(/^Nim$/)).toBeVisible();
    await expect(nim.board).toBeHidden();
    arrive();
    await nim.hasHeaps(heaps);
  }
});

test("a visitor who comes back with no game sees the board at once, unless they set up another", async ({ nim, page }) => {
  await nim.open();
  await page.waitForFunction(() => localStorage.getItem("nim2.preferences")?.includes("sweep shown"));
  let arrive = await openWithoutWasm(nim);
  await expect(nim.heading(/^Nim$/)).toBeVisible();
  await expect(nim.board).toBeVisible();
  arrive();
  await nim.hasHeaps("3-4-5");
  await nim.radio("Hard").check();
  await page.evaluate(() => localStorage.removeItem("nim2.games"));
  arrive = await openWithoutWasm(nim);
  await expect(nim.heading(/^Nim$/)).toBeVisible();
  await expect(nim.board).toBeHidden();
  arrive();
  await expect(nim.radio("Hard")).toBeChecked();
});

test("the files that an invited guest needs for live play alone weigh at most 80 KB", ({ host }) => {
  const others = [...partsOf(host).keys()].filter((part) => !["live", "invite", "set", "class"].includes(part));
  const bytes = ownFiles(host, "live", others).map((file) => gzipSync(host.files.get(file)).length);
  expect(bytes.reduce((sum, more) => sum + more)).toBeLessThanOrEqual(80_000);
});
