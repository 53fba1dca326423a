import { expect, test } from "../support/test.js";
import { losingMove, moverWins, winningMove } from "../support/solver.js";

test("the level is one tap away, and each win offers the next", async ({ nim, page }) => {
  await nim.open("heaps=2&vs=hard");
  await nim.radio("Easy").check();
  for (const next of ["Medium", "Hard"]) {
    await nim.move("A2");
    await expect(page.locator(".sparks:not(.grand)")).toBeAttached();
    await nim.press(`Now try ${next}`);
    await expect(nim.radio(next)).toBeChecked();
  }
  await nim.move("A2");
  await nim.says("Your first win against Hard!");
  await expect(page.locator(".sparks.grand")).toBeAttached();
  await expect(page.locator(".rule")).toHaveText("You took the last match.");
  await nim.press("Fresh heaps");
  await nim.hasTurn("you");
  expect(moverWins(await nim.heaps())).toBe(true);
  await nim.win();
  await expect(nim.main).not.toContainText("first win");
  expect(await page.evaluate(() => localStorage.getItem("nim2.beaten"))).toContain("beat nim");
});

test("the rules are one tap away", async ({ nim }) => {
  await nim.open();
  await nim.openSettings();
  await nim.root.getByText("How to play").click();
  await expect(nim.root.getByRole("dialog").getByText("Take the last match to win.")).toBeVisible();
});

test("a win is sent as a challenge, and friends get a rematch with the other one starting", async ({ nim }) => {
  await nim.open("heaps=2&vs=hard");
  await nim.move("A2");
  await nim.press("Send as a challenge");
  await expect(nim.field("Link")).toHaveValue(`${nim.url}#heaps=2&vs=hard`);
  await nim.open("heaps=2&vs=friend");
  await nim.move("A2");
  await nim.press("Rematch");
  await nim.hasTurn("player-2");
});

test("two players' names stay text, and are remembered", async ({ nim, page }) => {
  await nim.open("heaps=2-2&vs=friend");
  await nim.openSettings();
  await nim.field("Name of Player 1").pressSequentially("Ann  Lee");
  await nim.field("Name of Player 2").fill("<b>李</b>");
  await nim.press("Done");
  await nim.reload();
  await nim.move("A1");
  await expect(nim.status).toContainText("Ann Lee took 1 from heap A. Heap A has 1 match. <b>李</b>, your turn.");
  await expect(page.locator(".status")).toHaveClass(/side-2/);
});

test("another game says which it is, as does the way back to it", async ({ nim }) => {
  await nim.open("game=kayles&vs=friend");
  await nim.says("Kayles");
  await nim.move("A1");
  await nim.follow("heaps=1-2");
  await expect(nim.root.getByRole("link", { name: /^Return to your game.*Kayles/ })).toBeVisible();
});

test("sound and vibration start off, and one remembered switch turns both on", async ({ nim, page }) => {
  await page.addInitScript(() => {
    self.cues = [];
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => self.cues.push("tone");
    navigator.vibrate = () => self.cues.push("buzz");
  });
  await nim.open("heaps=9-9&vs=friend");
  await nim.move("A1");
  await nim.openSettings();
  expect(await page.evaluate(() => self.cues)).toEqual([]);
  await nim.root.getByRole("checkbox", { name: "Sound and vibration" }).check();
  await nim.reload();
  await expect(async () => {
    await nim.move("B1");
    expect(await page.evaluate(() => [...new Set(self.cues)])).toEqual(["buzz", "tone"]);
  }).toPass();
});

test("a chosen theme beats the system's before the app starts, and in the guide", async ({ nim, page }) => {
  const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  await nim.open();
  const light = await scheme();
  await nim.openSettings();
  await nim.radio("Dark").check();
  await expect.poll(scheme).not.toBe(light);
  const dark = await scheme();
  await page.route("**/*.wasm", () => {});
  for (const address of [`${nim.url}guide/`, nim.url]) {
    await page.goto(address, { waitUntil: "domcontentloaded" });
    expect(await scheme()).toBe(dark);
  }
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.emulateMedia({ colorScheme: "dark" });
  await nim.open();
  await nim.openSettings();
  await nim.radio("Light").check();
  await expect.poll(scheme).toBe(light);
});

test.describe("the daily puzzle, late in the evening, far west", () => {
  test.use({ timezoneId: "Pacific/Honolulu" });
  test.beforeEach(({ page }) => page.clock.setFixedTime("2027-01-03T08:00:00Z"));

  const rules = async (nim) => ({ misere: (await nim.main.textContent()).includes("Misère") });

  test("is played out against Hard, and its result has its date and spoils nothing", async ({ nim }) => {
    await nim.open("/daily");
    await nim.hasHeaps("4-6-12-5");
    await nim.says("Next puzzle in 2 h 0 min");
    const rule = await rules(nim);
    await nim.move(losingMove(await nim.heaps(), rule));
    await nim.isToMove();
    const standing = await nim.heaps();
    await nim.reload();
    await nim.hasHeaps(standing.join("-"));
    await nim.playOut((heaps) => `${"ABCD"[heaps.findIndex(Boolean)]}${heaps.find(Boolean)}`);
    await nim.press("Try again");
    await nim.move(winningMove(await nim.heaps(), rule));
    await expect(nim.field("Your result")).toBeHidden();
    await nim.win(rule);
    await expect(nim.field("Your result")).toHaveValue(`Nim daily 2027-01-02: Warm-up ⬜ · Nim ⬛🔥 · Tough one ⬜ ${nim.url}#/daily/2027-01-02`);
  });

  test("stays when midnight comes in mid-game, and says that there is a new one", async ({ nim, page }) => {
    await nim.open("/daily");
    await nim.move(winningMove(await nim.heaps(), await rules(nim)));
    await nim.hasTurn("you");
    const standing = await nim.heaps();
    await page.clock.setFixedTime("2027-01-03T10:30:00Z");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
    await nim.says("A new puzzle is out.");
    await nim.reload();
    await nim.hasHeaps(standing.join("-"));
  });

  test("keeps a released result, and past days add to the streak under Puzzles", async ({ nim, page }) => {
    await nim.open();
    await page.evaluate(() => localStorage.setItem("nim.progress", "nim progress 1\ndaily 2027-01-02 0 solved\nend\n"));
    await nim.follow("/daily");
    await expect(nim.link("January 2, 2027, solved")).toBeVisible();
    await nim.link("January 1, 2027").click();
    await nim.hasHeaps("3-1-14-9");
    await nim.win(await rules(nim));
    await nim.link("Puzzles").click();
    await nim.says("2 days in a row");
    for (const [day, cause] of [["2027-01-09", "not out yet"], ["2026-02-30", "no page"]]) {
      await nim.follow(`/daily/${day}`);
      await expect(nim.alert).toContainText(cause);
    }
  });
});
