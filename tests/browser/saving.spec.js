import { readFileSync } from "node:fs";
import { expect, holdClock, PAST_THE_PAUSE, runClock, test } from "../support/test.js";

const stored = (nim, key) => nim.page.evaluate((name) => localStorage.getItem(name), key);
const fixture = (name) => readFileSync(new URL(`../fixtures/1/${name}`, import.meta.url), "utf8");
const lessonStep = (nim, step) => nim.root.getByRole("link", { name: new RegExp(`Step ${step} of`) });

async function store(nim, records) {
  await nim.open();
  await nim.page.evaluate((all) => Object.assign(localStorage, all), records);
  await nim.open();
}

async function startOwnGame(nim) {
  await nim.open();
  await nim.radio("Friend").check();
  await nim.openSettings();
  await nim.press("Marienbad");
  await nim.press("Done");
  await nim.move("D2");
}

test("a tab closed on the computer's turn goes on from there", async ({ nim, page, newTab }) => {
  await holdClock(page);
  await nim.open();
  await nim.binary.check();
  await nim.move("A2");
  await page.close();
  const later = await newTab();
  await later.open();
  await later.hasHeaps("1-4-5");
  await expect(later.binary).toBeChecked();
  await runClock(later.page, PAST_THE_PAUSE);
  await later.hasTurn("you");
});

test("a reload keeps the moves made since a link, and those undone", async ({ nim }) => {
  await nim.open("heaps=7-8&vs=friend");
  await nim.move("A1 B2");
  await nim.press("Undo");
  await nim.reload();
  await nim.hasHeaps("6-8");
  await nim.press("Redo");
  await nim.hasHeaps("6-6");
});

test("someone's link changes no setting, and your own game can be returned to", async ({ nim }) => {
  await startOwnGame(nim);
  await nim.open("heaps=9-9&rule=misere");
  await nim.hasHeaps("9-9");
  await nim.move("A1");
  await nim.openSettings();
  await nim.root.getByText("Unfinished games").click();
  await nim.root.getByRole("link", { name: /^Return to your game/ }).click();
  await nim.hasHeaps("1-3-5-5");
  await nim.open("unknown=1");
  await nim.hasHeaps("1-3-5-5");
});

test("a game that arrives finished does not score, and a won one scores once", async ({ nim }) => {
  await nim.open("heaps=3&moves=A3");
  await nim.says("You 0 · Medium 0");
  await nim.press("New game");
  await nim.move("A3");
  await nim.reload();
  await nim.says("You 1 · Medium 0");
});

test("two tabs keep each other's score and progress", async ({ nim, newTab }) => {
  const other = await newTab();
  await nim.open("heaps=1");
  await other.open("heaps=2");
  await nim.move("A1");
  await other.move("A2");
  await nim.says("You 2 · Medium 0");
  await nim.follow("/learn/1");
  await other.follow("/learn/6");
  await nim.move("A4");
  await other.move("A2");
  await nim.link("Learn").click();
  await expect(lessonStep(nim, 2)).toHaveCount(2);
});

for (const key of ["nim.games", "nim2.games"]) {
  test(`a damaged ${key} is set aside and reported`, async ({ nim }) => {
    await store(nim, { [key]: "nim gam" });
    await expect(nim.alert).toContainText("damaged");
    await nim.move("A1");
    expect(await stored(nim, `${key}.aside.1`)).toBe("nim gam");
  });
}

test("a newer save is left where it is, and reported", async ({ nim }) => {
  const text = "nim games 3\nsomething new\nend\n";
  await store(nim, { "nim2.games": text });
  await nim.move("A1");
  await expect(nim.alert).toContainText("newer version");
  expect(await stored(nim, "nim2.games")).toBe(text);
});

test("a tab of version 1 keeps its records, and its wins are added", async ({ nim, newTab }) => {
  const score = (wins) => `nim score 1\nscore medium ${wins} 0\nend\n`;
  await store(nim, { "nim.score": score(2) });
  await nim.follow("heaps=1");
  await nim.move("A1");
  await nim.hasScore("You 3 · Medium 0");
  expect(await stored(nim, "nim.score")).toBe(score(2));
  await store(await newTab(), { "nim.score": score(3) });
  await nim.hasScore("You 4 · Medium 0");
});

test("New game leaves a way back to the game in progress", async ({ nim }) => {
  await startOwnGame(nim);
  await nim.press("New game");
  await nim.hasHeaps("1-3-5-7");
  await nim.root.getByRole("link", { name: /^Return to your game/ }).click();
  await nim.hasHeaps("1-3-5-5");
  await expect(nim.page).toHaveURL(/moves=D2$/);
});

test("help that a link withheld is back at the bare address", async ({ nim }) => {
  await nim.open("heaps=3-4-5&help=off");
  await nim.radio("Easy").check();
  await expect(nim.binary).toBeHidden();
  await nim.open();
  await expect(nim.binary).toBeVisible();
});

test("a retry from the review does not score, and the score says so", async ({ nim }) => {
  await nim.open("heaps=2");
  await nim.move("A1");
  await nim.hasWinner("computer");
  await nim.press("Review");
  await nim.press("Try again from here");
  await expect(nim.button("Hint")).toBeEnabled();
  await nim.reload();
  await nim.move("A2");
  await nim.hasWinner("you");
  await nim.follow("/you");
  await nim.says("You 0 · Medium 1");
  await nim.says("A game counts once");
});

test("the browser is asked to keep progress once there is some", async ({ nim, page }) => {
  await page.addInitScript(() => ((navigator.storage ?? {}).persist = async () => (self.asked = (self.asked ?? 0) + 1)));
  await nim.open("/learn/1");
  expect(await page.evaluate(() => self.asked)).toBeUndefined();
  await nim.move("A4");
  await nim.link("Learn").click();
  await nim.says("seven days without a visit");
  expect(await page.evaluate(() => self.asked)).toBe(1);
});

test("on a phone, Import's message comes into view", async ({ nim, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await nim.open("/learn");
  await page.getByLabel("Import").setInputFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("milk") });
  await expect(nim.alert).toBeInViewport({ ratio: 1 });
});

test("what version 1 stored opens whole", async ({ nim }) => {
  await store(nim, Object.fromEntries(["games", "score", "progress"].map((kind) => [`nim.${kind}`, fixture(`${kind}.txt`)])));
  await nim.hasHeaps("1-3-5-5");
  await nim.hasScore("Player 1: 1 · Player 2: 0");
  await nim.openSettings();
  await nim.root.getByText("Unfinished games").click();
  await expect(nim.root.getByRole("link", { name: /^Return to your game against Hard/ })).toBeVisible();
  await nim.press("Close");
  await nim.link("Learn").click();
  await expect(lessonStep(nim, 2)).toBeVisible();
  await expect(nim.alert).toBeHidden();
});

test("progress moves to another device as a file, and can be reset", async ({ nim, page, friend }) => {
  await nim.open("/learn/1");
  await nim.move("A4");
  await nim.link("Learn").click();
  const [download] = await Promise.all([page.waitForEvent("download"), nim.press("Export")]);
  await friend.open("/learn");
  const importer = friend.page.getByLabel("Import");
  await importer.setInputFiles(await download.path());
  await expect(lessonStep(friend, 2)).toBeVisible();
  await importer.setInputFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("milk") });
  await expect(friend.alert).toContainText("not imported");
  await expect(lessonStep(friend, 2)).toBeVisible();
  await friend.press("Reset…");
  await friend.press("Erase progress and score");
  await expect(lessonStep(friend, 2)).toBeHidden();
});

const refuseToRead = () => Object.defineProperty(self, "localStorage", { get: () => JSON.parse("!") });
const refuseToWrite = () => (Storage.prototype.setItem = () => JSON.parse("!"));

for (const refusal of [refuseToRead, refuseToWrite]) {
  test(`the game plays, and says once that it cannot save: ${refusal.name}`, async ({ nim, page }) => {
    await page.addInitScript(refusal);
    await nim.open("heaps=1-1-1&vs=friend");
    await nim.move("A1");
    await expect(nim.alert).toContainText("will not let Nim save");
    await nim.press("OK");
    await nim.move("B1 C1");
    await nim.says("Player 1: 1");
    await expect(nim.alert).toBeHidden();
  });
}

const throwing = () => void (history.replaceState = () => JSON.parse("!"));
const ignoring = () => void (history.replaceState = () => {});

for (const refusal of [throwing, ignoring]) {
  test(`when the address will not change, the move counts and it catches up: ${refusal.name}`, async ({ nim, page }) => {
    await nim.open("vs=friend");
    await page.evaluate(refusal);
    await nim.move("A1");
    await nim.hasHeaps("2-4-5");
    await page.evaluate(() => delete history.replaceState);
    await expect(page).toHaveURL(/moves=A1$/);
    await page.evaluate(refusal);
    await nim.move("B1");
    await nim.reload();
    await nim.hasHeaps("2-3-5");
  });
}
