import { readFileSync } from "node:fs";
import { Player } from "../support/player.js";
import { serve } from "../support/server.js";
import { expect, test } from "../support/test.js";

const GUIDE = readFileSync(new URL("../../locales/en/teachers.md", import.meta.url), "utf8");
const SNIPPET = GUIDE.match(/<iframe[^]*?<\/iframe>/)[0];

/** Opens a course page on another origin that holds the snippet, and plays in its frame. */
async function onCoursePage(nim, snippet, visit) {
  const html = `<link rel="icon" href="data:,">${snippet.replace(/https:[^#]*/, nim.url)}`;
  const course = await serve({ files: new Map([["index.html", Buffer.from(html)]]) });
  await nim.page.goto(course.url);
  await visit(new Player(nim.page, nim.url, nim.page.frameLocator("iframe")));
  await course.close();
}

test("the documented snippet plays in a frame, with storage blocked", async ({ nim, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Blocked.", "SecurityError");
    };
    Object.defineProperties(self, { localStorage: { get: refuse }, sessionStorage: { get: refuse } });
  });
  await onCoursePage(nim, SNIPPET, async (pupil) => {
    await expect(pupil.link("Open the full game")).toBeVisible();
    await expect(pupil.root.getByRole("navigation")).toBeHidden();
    await pupil.win();
    await expect(pupil.alert).toBeHidden();
    await pupil.press("Review");
    await pupil.press("Try again from here");
    await pupil.hasTurn("you");
  });
});

const withLink = (fragment, snippet = SNIPPET) => snippet.replace(/#[^"]*/, `#${fragment}`);
const FIRST_SNIPPET = SNIPPET.replace(/sandbox="[^"]*"/, 'sandbox="allow-scripts allow-same-origin allow-popups"');

for (const [name, snippet] of Object.entries({ documented: SNIPPET, "first released": FIRST_SNIPPET })) {
  test(`from the ${name} snippet, the course opens in a tab, and Settings work there`, async ({ nim, context }) => {
    await onCoursePage(nim, withLink("heaps=2&vs=hard", snippet), async (pupil) => {
      await pupil.move("A1");
      const [tab] = await Promise.all([context.waitForEvent("page"), pupil.link("Learn to win").click()]);
      const full = new Player(tab, nim.url);
      await expect(full.button("Export")).toBeVisible();
      await full.link("Play").click();
      for (const [heaps, finish] of [["6-7", () => full.press("Done")], ["8-9", () => tab.keyboard.press("Enter")]]) {
        await full.openSettings();
        await full.field("Heaps").fill(heaps);
        await finish();
        await expect(tab.getByRole("dialog")).toBeHidden();
        await full.hasHeaps(heaps);
      }
    });
  });
}

test("in a frame, every other screen leads back, and none claims to save", async ({ nim }) => {
  await onCoursePage(nim, withLink("/learn"), async (pupil) => {
    await pupil.says("In this frame it is not saved");
    await expect(pupil.button("Export")).toBeHidden();
    await pupil.link("Back to the game").click();
    await pupil.hasHeaps("3-4-5");
  });
});

const heightForBinary = Number(GUIDE.match(/(\d{3,})[^.|\n]*`binary=on`/)[1]);

for (const width of [360, 1280]) {
  for (const [keys, snippet] of [["", SNIPPET], ["&binary=on", SNIPPET.replace(/height="\d+"/, `height="${heightForBinary}"`)]]) {
    test(`the stated height holds a whole game${keys}, on a page of ${width} px`, async ({ nim, page }) => {
      await page.setViewportSize({ width, height: 1200 });
      await onCoursePage(nim, withLink(`heaps=3-4-5&vs=hard${keys}`, snippet), async (pupil) => {
        const heights = () => pupil.root.locator("html").evaluate((root) => [root.scrollHeight, innerHeight]);
        async function fits() {
          const [needed, given] = await heights();
          expect.soft(needed).toBeLessThanOrEqual(given);
        }
        for (let presses = 0; presses < 3; presses++) await pupil.press("Hint");
        await pupil.heap("C").click();
        await fits();
        await pupil.press("Take 5");
        await pupil.playOut(async (heaps) => {
          await fits();
          const heap = heaps.findIndex((size) => size > 0);
          return `${"ABC"[heap]}${heaps[heap]}`;
        });
        await expect(pupil.button("Review")).toBeVisible();
        await fits();
      });
    });
  }
}

test.describe("in a frame that cannot load the game", () => {
  test.use({ allowedErrors: /CORS|Failed to load|Blocked script/ });

  for (const sandbox of ["allow-scripts", ""]) {
    test(`sandbox="${sandbox}" shows a link to it`, async ({ nim }) => {
      await onCoursePage(nim, SNIPPET.replace(/sandbox="[^"]*"/, `sandbox="${sandbox}"`), async (pupil) => {
        await expect(pupil.root.getByRole("link", { name: /open the game/i })).toBeVisible();
        await expect(pupil.board).toBeHidden();
      });
    });
  }
});

test("every link in the teachers' page opens", async ({ nim }) => {
  const fragments = [...GUIDE.matchAll(/\]\(\.\.\/#([^)]+)\)/g)].map(([, fragment]) => fragment);
  expect(fragments.length).toBeGreaterThan(5);
  for (const fragment of fragments) {
    await nim.open(fragment);
    await expect(nim.alert, fragment).toBeHidden();
  }
});

test("the teachers' page shows the snippet as it was written", async ({ nim, page }) => {
  await page.goto(`${nim.url}teachers/`);
  await expect(page.locator("pre")).toContainText(SNIPPET);
});
