// Pages that are behind what is stored: other tabs, the history, the back/forward cache, yesterday.
import { chromiumOptions } from "../support/browsers.js";
import { allFetched } from "../support/parts.js";
import { expect, test } from "../support/test.js";

test.use({ launchOptions: { ...chromiumOptions, ignoreDefaultArgs: ["--disable-back-forward-cache"] } });

const LAST_GAME = "nim progress 2\ntest mmnnn 4 playing heaps=2&vs=hard\nstreak 4\nend\n";

async function openLastGame(nim) {
  await nim.open();
  await nim.page.evaluate((text) => localStorage.setItem("nim2.progress", text), LAST_GAME);
  await nim.follow("/test");
  await nim.hasHeaps("2");
}

/** Leaves for another page of the site, does something in another tab, and comes Back to the cached page. */
async function whileCached({ page, url }, meanwhile) {
  const devtools = await page.context().newCDPSession(page);
  // Playwright loses track of a restored page, so it is asked directly.
  const ask = async (expression) => (await devtools.send("Runtime.evaluate", { expression })).result.value;
  await page.evaluate(() => addEventListener("pageshow", (event) => (self.wasCached = event.persisted)));
  // Chromium drops a cached page that was still fetching a part when it was left.
  await allFetched(page);
  await page.goto(`${url}?elsewhere#/games`);
  await meanwhile();
  await ask("history.back()");
  await expect.poll(() => ask("self.wasCached")).toBe(true);
  return ask;
}

const BOARD = "document.querySelector('[data-heaps]').dataset";

test("two tabs on one game follow each other, and it scores once", async ({ nim, newTab }) => {
  await nim.open("heaps=1-1-1&vs=friend");
  await nim.move("A1");
  const other = await newTab();
  await other.open(await nim.fragment());
  await other.move("B1");
  await nim.hasHeaps("0-0-1");
  await nim.move("C1");
  await other.hasWinner("player-1");
  await other.says("Player 1: 1 · Player 2: 0");
});

test("Back to an older address of the game shows it as it stands", async ({ nim, page }) => {
  await nim.open("vs=friend");
  await nim.move("A1");
  await nim.link("Learn").click();
  await nim.link("Play").click();
  await nim.move("B1");
  await page.goBack();
  await expect(nim.heading("Learn to win")).toBeVisible();
  await page.goBack();
  await nim.hasHeaps("2-3-5");
  await expect(page).toHaveURL(/moves=A1.B1$/);
});

test("a cached game catches up when it is shown", async ({ nim, newTab }) => {
  await nim.open("vs=friend");
  await nim.move("A1");
  const ask = await whileCached(nim, async () => {
    const other = await newTab();
    await other.open();
    await other.move("B1");
    await other.page.close();
  });
  await expect.poll(() => ask(`${BOARD}.heaps`)).toBe("2-3-5");
  expect(await ask("location.hash")).toMatch(/moves=A1.B1$/);
});

async function loseTheTest(newTab) {
  const other = await newTab();
  await other.open("/test");
  await other.move("A1");
  await other.hasWinner("computer");
  await other.page.close();
}

test("a lost final test is lost in a second tab too", async ({ nim, newTab }) => {
  await openLastGame(nim);
  await loseTheTest(newTab);
  await nim.says("This run ends at 4 wins");
});

test("and in a cached page", async ({ nim, newTab }) => {
  await openLastGame(nim);
  const ask = await whileCached(nim, () => loseTheTest(newTab));
  await expect.poll(() => ask(`${BOARD}.winner`)).toBe("computer");
});

test("yesterday's daily tab moves on to today, and follows its result", async ({ nim, page, newTab }) => {
  await page.clock.install({ time: new Date(2027, 0, 1, 23, 50) });
  await nim.open("/daily");
  await nim.hasHeaps("3-1-14-9");
  await page.clock.fastForward("20:00");
  await nim.hasHeaps("4-6-12-5");
  const other = await newTab();
  await other.open("/daily");
  await other.win();
  await expect(nim.field("Your result")).toHaveValue(/2027-01-02.*Nim 🔥/);
});

test("looking back in a lesson keeps the saved place", async ({ nim }) => {
  await nim.open();
  await nim.page.evaluate(() => localStorage.setItem("nim2.progress", "nim progress 2\nlesson 1 2 begun\nend\n"));
  await nim.follow("/learn/1");
  await nim.press("Previous step");
  await nim.press("Previous step");
  await nim.move("A4");
  await nim.link("Learn").click();
  await nim.says("Step 3 of");
});
