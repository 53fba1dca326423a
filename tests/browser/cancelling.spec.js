import { Finger } from "../support/finger.js";
import { expect, test } from "../support/test.js";

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A further, plain move shows that all before it has been acted on. */
const hasOnlyMove = (nim, move) => expect.poll(nim.fragment).toMatch(new RegExp(`moves=${move}$`));

test.use({ hasTouch: true });

test("naming a heap starts the count afresh, and a letter that names none makes no move", async ({ nim, page }) => {
  await nim.open("heaps=6-7-800&vs=friend");
  await page.keyboard.type("c5c20\n", { delay: 30 });
  await nim.hasHeaps("6-7-780");
  await nim.open("heaps=6-7-15&vs=friend");
  await page.keyboard.type("c1o\nc1z2\na1\n", { delay: 30 });
  await hasOnlyMove(nim, "A1");
});

test("a sweep that comes back to where it began takes nothing", async ({ nim, page }) => {
  await nim.open("heaps=4-9&vs=friend");
  const finger = await Finger.on(page);
  await finger.down("B3");
  const began = finger.at;
  await finger.slideTo("B7");
  await finger.slideTo(began);
  await finger.up();
  await nim.move("A1");
  await hasOnlyMove(nim, "A1");
});

test("two fingers make no bite", async ({ nim, page }) => {
  await nim.open("game=chomp&board=6-6-6-6&vs=friend");
  const squares = ["Row 2, column 2", "Row 3, column 5"].map(nim.button);
  const touchPoints = (await Promise.all(squares.map(middleOf))).map((point, id) => ({ ...point, id }));
  const devtools = await page.context().newCDPSession(page);
  for (const count of [1, 2]) await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: touchPoints.slice(0, count) });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await nim.press("Row 4, column 6");
  await hasOnlyMove(nim, "4:6");
});

const INTERRUPTIONS = {
  "a second button": (page) => page.mouse.down({ button: "right" }).then(() => page.mouse.up({ button: "right" })),
  Escape: (page) => page.keyboard.press("Escape"),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} cancels the drag of a coin`, async ({ nim, page }) => {
    await nim.open("game=nimble&board=2-5&vs=friend");
    const [from, to] = await Promise.all(["Square 5, 1 coin", "Square 3, empty"].map(nim.button).map(middleOf));
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await interrupt(page);
    await page.mouse.up();
    await nim.press("Square 2, 1 coin");
    await nim.press("Slide to square 1");
    await hasOnlyMove(nim, "2-1");
  });
}
