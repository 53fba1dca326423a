import { expect, holdClock, PAST_THE_PAUSE, runClock, test } from "../support/test.js";

test.beforeEach(({ page }) => holdClock(page));

for (const control of ["New game", "Undo"]) {
  test(`${control} cancels the computer's move`, async ({ nim, page }) => {
    await nim.open();
    await nim.move("A1");
    await nim.hasTurn("computer");
    await nim.press(control);
    await runClock(page, PAST_THE_PAUSE);
    await nim.hasHeaps("3-4-5");
    await nim.hasTurn("you");
  });
}

test("the computer waits while another screen is open", async ({ nim, page }) => {
  await nim.open();
  await nim.move("A1");
  await nim.link("Learn").click();
  await expect(nim.heading("Learn to win")).toBeVisible();
  await runClock(page, PAST_THE_PAUSE);
  await nim.link("Play").click();
  await nim.hasHeaps("2-4-5");
  await runClock(page, PAST_THE_PAUSE);
  expect(await nim.fragment()).toMatch(/moves=A1\.\w+$/);
});

test("five quick new games get one computer move", async ({ nim, page }) => {
  await nim.open("first=computer");
  for (let presses = 0; presses < 5; presses++) {
    await nim.press("New game");
    await runClock(page, 100);
  }
  await runClock(page, PAST_THE_PAUSE);
  expect(await nim.fragment()).toMatch(/moves=\w+$/);
});

test("a double click on a count makes one move", async ({ nim }) => {
  await nim.open("vs=friend");
  await nim.heap("C").click();
  await nim.button("Take 1").dblclick();
  await nim.hasHeaps("3-4-4");
  await nim.hasTurn("player-2");
});

test("a click or a key during the computer's turn does nothing", async ({ nim, page }) => {
  await nim.open("first=computer");
  await nim.heap("A").click({ force: true });
  await page.keyboard.type("b1\n");
  await expect(nim.button("Take 1")).toBeHidden();
  await nim.hasHeaps("3-4-5");
});

test("switching who starts twice leaves one side to move", async ({ nim, page }) => {
  await nim.open();
  await nim.openSettings();
  await nim.radio("Computer").check();
  await nim.radio("You").check();
  await runClock(page, PAST_THE_PAUSE);
  await nim.hasHeaps("3-4-5");
  await nim.hasTurn("you");
});

test("the computer's move can be read long after, and Undo goes back to your own turn", async ({ nim, page }) => {
  await nim.open("heaps=4-4&vs=hard");
  await nim.move("A1");
  await runClock(page, 600_000);
  await expect(nim.status).toContainText("The computer took 1 from heap B.");
  await nim.press("Undo");
  await nim.hasHeaps("4-4");
  await nim.press("Redo");
  await nim.hasHeaps("3-3");
});
