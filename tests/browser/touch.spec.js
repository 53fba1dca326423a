import { Finger } from "../support/finger.js";
import { expect, holdClock, runClock, test } from "../support/test.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" });

async function start(nim, link) {
  await nim.open(`vs=friend&${link}`);
  return Finger.on(nim.page);
}

const lit = (page) => page.locator(".going").evaluateAll((all) => all.map(({ dataset }) => dataset.match).join(" "));
const lights = (page, names) => expect.poll(() => lit(page)).toBe(names);
const hasMoves = (nim, moves) => expect.poll(async () => new URLSearchParams(await nim.fragment()).get("moves")).toBe(moves);

/** Where the matches stand, whatever their tilt. */
const places = (page, selector) => page.locator(selector).evaluateAll((all) => all.map((match) => getComputedStyle(match).translate));

test("a sweep lights matches with their count, and takes those very ones", async ({ nim, page }) => {
  const finger = await start(nim, "heaps=3-4-7");
  const [before, board] = [await places(page, "[data-match^=C]"), await nim.board.boundingBox()];
  await finger.down("C2");
  await finger.slideTo("C5");
  await lights(page, "C2 C3 C4 C5");
  await finger.slideTo("C3");
  await lights(page, "C2 C3");
  await expect(page.locator(".tally")).toHaveText("2");
  expect(await nim.board.boundingBox()).toEqual(board);
  await finger.up();
  await nim.hasHeaps("3-4-5");
  expect(await places(page, ".burnt")).toEqual(before.slice(1, 3));
  expect(await places(page, "[data-match^=C]")).toEqual(before.toSpliced(1, 2));

  await finger.sweep("C3", "C1");
  await nim.hasHeaps("3-4-2");
  expect(await places(page, ".burnt")).toEqual([before[0], before[3], before[4]]);
  await nim.move("A1", "tap");
  await nim.hasHeaps("2-4-2");
  expect(await places(page, "[data-match^=C]")).toEqual(before.slice(0, 2));
});

test("in a chosen heap a tap aims, and a second tap takes", async ({ nim, page }) => {
  const finger = await start(nim, "heaps=3-4-5");
  await finger.tap("C2");
  await expect(nim.button("Take 5")).toBeVisible();
  await lights(page, "");
  await finger.tap("C2");
  await lights(page, "C2 C3 C4 C5");
  await finger.tap("C4");
  await lights(page, "C4 C5");
  await finger.tap("C4");
  await nim.hasHeaps("3-4-3");
  await expect(nim.heap("C")).toHaveAttribute("aria-pressed", "false");
});

test("the game of 21 is single matches, keeps its field, and offers only legal counts", async ({ nim, page }) => {
  const finger = await start(nim, "game=upto:3&heaps=21");
  await expect(page.locator("[data-match]")).toHaveCount(21);
  for (const name of ["A5", "A5", "A5", "A20"]) await finger.tap(name);
  await expect(nim.number("How many")).toHaveValue("2");
  await finger.sweep("A21", "A10");
  await hasMoves(nim, "A3");
});

for (const [link, from, to, move] of [
  ["game=kayles&heaps=9", "A4", "A8", "A2@4"],
  ["game=grundy&heaps=9", "A1", "A3", "A/3"],
  ["game=take:1-3-4&heaps=8", "A8", "A7", "A1"],
  ["heaps=3-4-7&binary=on", "C1", "C6", "C6"],
  ["heaps=30-2", "A30", "A11", "A20"],
]) {
  test(`in ${link}, a sweep from ${from} to ${to} is ${move}`, async ({ nim }) => {
    await (await start(nim, link)).sweep(from, to);
    await hasMoves(nim, move);
  });
}

test("in Kayles, taps pick neighbours, and the buttons agree", async ({ nim, page }) => {
  const finger = await start(nim, "game=kayles&heaps=9");
  for (const name of ["A4", "A4", "A5"]) await finger.tap(name);
  await lights(page, "A4 A5");
  await expect(nim.button("Match 5")).toHaveAttribute("aria-pressed", "true");
  await finger.tap("A4");
  await hasMoves(nim, "A2@4");
});

const CHANGES_OF_MIND = {
  "leaving the row": (finger) => finger.slideBy(0, -60),
  "leaving the row and coming back": (finger) => finger.slideBy(0, -60).then(() => finger.slideBy(0, 60)),
  "a second finger": (finger) => finger.send("touchStart", finger.at, { x: 300, y: finger.at.y }),
  "a touch that the system takes over": (finger) => finger.send("touchCancel").then(() => finger.down({ x: 5, y: 5 })),
  Escape: (finger) => finger.page.keyboard.press("Escape"),
};

for (const [name, change] of Object.entries(CHANGES_OF_MIND)) {
  test(`${name} makes no move`, async ({ nim, page }) => {
    const finger = await start(nim, "heaps=3-4-5");
    await finger.down("C5");
    await finger.slideTo("C3");
    await lights(page, "C3 C4 C5");
    await change(finger);
    await finger.up();
    await lights(page, "");
    await finger.sweep("A1", "A2");
    await hasMoves(nim, "A2");
  });
}

test("a vertical drag scrolls, and a wobbly tap only chooses", async ({ nim, page }) => {
  const finger = await start(nim, `heaps=${Array(16).fill(5).join("-")}`);
  await finger.down("A3");
  await finger.slideBy(10, 2);
  await finger.up();
  await expect(nim.heap("A")).toHaveAttribute("aria-pressed", "true");
  await finger.down("G3");
  await finger.slideBy(40, -200);
  await finger.up();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  await hasMoves(nim, null);
});

test("the computer shows its move before making it, and meanwhile a sweep does nothing", async ({ nim, page }) => {
  await holdClock(page);
  await nim.open("heaps=3-4-5&vs=hard&first=computer");
  await runClock(page, 400);
  const finger = await Finger.on(page);
  await lights(page, "A2 A3");
  await finger.sweep("C5", "C1");
  await nim.hasHeaps("3-4-5");
  await runClock(page, 200);
  await hasMoves(nim, "A2");
  await lights(page, "");
});

test("a sweep answers in a lesson", async ({ nim, page }) => {
  await nim.open("/learn/1");
  const [size] = await nim.heaps();
  await (await Finger.on(page)).sweep("A1", `A${size}`);
  await nim.hasHeaps("0");
});

test("a first visit shows the gesture once, and it holds nothing up", async ({ nim, page }) => {
  await holdClock(page);
  await nim.open();
  await runClock(page, 400);
  await expect(page.locator("[data-demo]")).toBeVisible();
  await nim.heap("A").tap();
  await expect(nim.button("Take 3")).toBeVisible();
  await expect(page.locator("[data-demo]")).toHaveCount(0);
  await nim.open();
  await runClock(page, 400);
  await Finger.on(page);
  await expect(page.locator("[data-demo]")).toHaveCount(0);
});

test.describe("with a mouse", () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false });

  test("a sweep takes, and its release chooses nothing for the next player", async ({ nim, page }) => {
    const finger = await start(nim, "heaps=3-4-5");
    const [from, to] = [await finger.pointOf("B4"), await finger.pointOf("B2")];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 5 });
    await page.mouse.up();
    await nim.hasHeaps("3-1-5");
    await expect(nim.heap("B")).toHaveAttribute("aria-pressed", "false");
  });
});
