import { readFileSync } from "node:fs";
import { Player } from "../support/player.js";
import { serve } from "../support/server.js";
import { expect, test } from "../support/test.js";

const GUIDE = readFileSync(new URL("../../docs/teachers.md", import.meta.url), "utf8");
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
  const fragments = [...GUIDE.matchAll(/`#([^`]+)`/g)].map(([, fragment]) => fragment);
  expect(fragments.length).toBeGreaterThan(5);
  for (const fragment of fragments) {
    await nim.open(fragment);
    await expect(nim.alert, fragment).toBeHidden();
  }
});
