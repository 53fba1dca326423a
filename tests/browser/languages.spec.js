import axe from "axe-core";
import { LANGUAGES } from "../../scripts/lib/locales.js";
import { Speaker } from "../support/speaker.js";
import { expect, holdClock, test } from "../support/test.js";

const BYTE_BUDGET = 150_000;
const TITLE = "Nim: play the matchstick game, and learn to win";
const { en, es, de, ja, ar, pt } = Object.fromEntries(LANGUAGES.map((language) => [language.folder, language]));

const speaks = (page, { tag }) => expect(page.locator("html")).toHaveAttribute("lang", tag);
const foldersFetched = (host) => [...new Set(host.sent.flatMap(({ name }) => name.match(/^\w\w(?=\/)/) ?? []))];

/** Uses the menu, and returns the player in the new language. */
async function choose(speaker, site, language) {
  await speaker.menu.selectOption(language.folder);
  await speaks(speaker.page, language);
  const next = new Speaker(speaker.page, site, language);
  await expect(next.menu).toHaveValue(language.folder);
  return next;
}

test.use({ hosting: { folder: "/school/nim/" } });

for (const language of LANGUAGES.slice(1)) {
  test.describe(`in ${language.folder}`, () => {
    test.use({ locale: language.tag });

    test("the first visit follows the browser, and a game can be won", async ({ nim, page, host }) => {
      const player = new Speaker(page, nim.url, language, { place: "" });
      await player.open("heaps=2-3");
      expect(page.url()).toContain(`${nim.url}${language.folder}/#`);
      await speaks(page, language);
      await expect(page.locator("html")).toHaveAttribute("dir", language.direction);
      await expect(page).toHaveTitle(player.pattern(TITLE));
      await player.win();
      await player.press("Review");
      await expect(player.button("Next move")).toBeVisible();
      expect(foldersFetched(host)).toEqual([language.folder]);
    });

    test("the first move needs no more than the byte budget", async ({ nim, page, host }) => {
      await holdClock(page);
      for (const place of ["", `${language.folder}/`]) {
        host.sent.length = 0;
        const player = new Speaker(page, nim.url, language, { place });
        await player.open();
        await player.chooseHeap("A");
        await expect(player.named("button", "Take {number}", { number: 2 })).toBeVisible();
        const bytes = host.sent.reduce((sum, file) => sum + file.bytes, 0);
        expect(bytes, JSON.stringify(host.sent)).toBeLessThanOrEqual(BYTE_BUDGET);
      }
    });
  });
}

test.describe("with a browser that asks for Catalan, then Mexican Spanish", () => {
  test.beforeEach(({ context }) => context.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["ca", "es-MX", "en"] })));

  test("the board is shown and can be tapped before the words come, with no English beside it", async ({ nim, page }) => {
    let arrive;
    const arrived = new Promise((resolve) => (arrive = resolve));
    await page.route("**/es/words-*", (route) => arrived.then(() => route.continue()));
    await page.goto(nim.url, { waitUntil: "domcontentloaded" });
    await expect(page.locator("html")).not.toHaveClass(/opening/);
    await nim.heap("B").click();
    expect(await page.evaluate(visibleWords)).toEqual([]);
    await expect(page).toHaveTitle("");
    arrive();
    await expect(new Speaker(page, nim.url, es).named("button", "Take {number}", { number: 4 })).toBeVisible();
  });

  test("a folder's link opens in its language, and changes no choice", async ({ nim, page }) => {
    for (const language of [de, en]) {
      await new Speaker(page, nim.url, language).open();
      await speaks(page, language);
    }
    await nim.open();
    await speaks(page, es);
  });

  test("a choice of English is remembered, and works without storage too", async ({ nim, page }) => {
    const player = new Speaker(page, nim.url, es);
    await player.open();
    await choose(player, nim.url, en);
    await nim.open();
    await speaks(page, en);
    await page.addInitScript(() => Object.defineProperty(self, "localStorage", { get: () => JSON.parse("!") }));
    await nim.open();
    await choose(player, nim.url, en);
  });

  test("a frame follows the browser, or its folder", async ({ nim, page, host }) => {
    host.files.set("frames.html", Buffer.from('<link rel="icon" href="data:,"><iframe src="./#heaps=4"></iframe><iframe src="ja/#heaps=4"></iframe>'));
    await page.goto(`${nim.url}frames.html`);
    for (const [index, language] of [es, ja].entries()) {
      const root = page.locator("iframe").nth(index).contentFrame();
      await new Speaker(page, nim.url, language, { root }).hasHeaps("4");
      await speaks(root, language);
    }
  });

  test.describe("when files are missing", () => {
    test.use({ allowedErrors: /ERR_FAILED/ });

    test("the root stays English without the words, and a folder says so in its language", async ({ nim, page }) => {
      await page.route("**/es/words-*", (route) => route.abort());
      await nim.open();
      await nim.move("A1");
      await page.goto(`${nim.url}es/`);
      await expect(nim.alert).toContainText(new Speaker(page, nim.url, es).text("Nim could not load. Check your connection, then reload."));
    });
  });
});

test("the menu names each language in itself, keeps the game and the focus, and is remembered", async ({ nim, page }) => {
  const english = new Speaker(page, nim.url, en, { place: "" });
  await english.open("heaps=7-8&vs=friend");
  await expect(english.menu.getByRole("option")).toHaveText(LANGUAGES.map(({ name }) => name));
  await english.move("A2");
  const german = await choose(english, nim.url, de);
  await expect(german.menu).toBeFocused();
  await german.hasHeaps("5-8");
  await german.press("Undo");
  await german.hasHeaps("7-8");
  await page.getByText(german.pattern("Translated by AI")).click();
  await expect(page.getByText("locales/de.po")).toBeVisible();
  await nim.open();
  await speaks(page, de);
  await german.hasHeaps("7-8");
});

test("a shared link names no language", async ({ nim, page, friend }) => {
  const player = new Speaker(page, nim.url, pt);
  await player.open("heaps=7-8&vs=friend&moves=A2");
  await player.press("Share");
  await friend.page.goto(await player.field("Link").inputValue());
  await friend.hasHeaps("5-8");
  await speaks(friend.page, en);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("each folder is written in its language, and names the others", async ({ nim, page, host }) => {
    for (const language of LANGUAGES) {
      const reader = new Speaker(page, nim.url, language);
      await page.goto(reader.url);
      await expect(page).toHaveTitle(reader.pattern(TITLE));
      await expect(page.locator("#app [role=group]").first()).toHaveAttribute("aria-label", reader.pattern("Board"));
      await expect(page.locator("link[hreflang]")).toHaveCount(LANGUAGES.length + 1);
      expect(JSON.parse(host.files.get(`${language.folder}/manifest.json`))).toMatchObject({ lang: language.tag, scope: "../" });
      await reader.link("How to win at Nim").click();
      await speaks(page, language);
      await expect(reader.link("Play this position").first()).toBeVisible();
    }
    await nim.link(ja.name).click();
    await expect(page).toHaveURL(`${nim.url}ja/guide/`);
  });
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow", locale: "es", allowedErrors: /ERR_FAILED/ });

  test("the languages that were used still work, and no other was fetched", async ({ nim, page, host }) => {
    const isKept = (folder) => expect.poll(() => page.evaluate(async (url) => Boolean(await caches.match(url)), `${nim.url}${folder}/guide/`)).toBe(true);
    const spanish = new Speaker(page, nim.url, es, { place: "" });
    await spanish.open();
    await isKept("es");
    const japanese = await choose(spanish, nim.url, ja);
    await isKept("ja");
    expect(foldersFetched(host)).toEqual(["es", "ja"]);
    await host.close();

    await japanese.menu.selectOption("de");
    await expect(japanese.alert).toHaveText(japanese.pattern("That language could not load. Check your connection."));
    await expect(japanese.menu).toHaveValue("ja");
    await choose(japanese, nim.url, es);
    await spanish.open("/learn/1");
    await spanish.link("Read about this in the guide").click();
    await expect(page).toHaveURL(/es\/guide\//);
    await speaks(page, es);
  });
});

test("in ar, a lesson has no accessibility fault, and its board and table read from the left", async ({ nim, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const pupil = new Speaker(page, nim.url, ar);
  const lefts = (cells) => cells.evaluateAll((all) => all.map((cell) => cell.getBoundingClientRect().left));
  const ascending = (numbers) => numbers.toSorted((a, b) => a - b);
  await pupil.open("/learn/5");
  await pupil.chooseHeap("C");
  for (const cells of [page.locator("[data-match^=C]"), pupil.table.getByRole("columnheader")]) {
    await expect(cells.nth(2)).toBeVisible();
    expect(await lefts(cells)).toEqual(ascending(await lefts(cells)));
  }
  const tabs = await lefts(page.getByRole("banner").getByRole("link"));
  expect(tabs).toEqual(ascending(tabs).reverse());
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await self.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`))).toEqual([]);
});

/** Runs in the page: each text on show that is more than heap letters and digits. */
function visibleWords() {
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
  const texts = [...document.body.querySelectorAll("*")].filter(isShown).flatMap((element) => [...element.childNodes].map((node) => node.data ?? ""));
  return texts.filter((text) => /[a-z]/.test(text));
}

test("a browser that asks for another script of Chinese gets its next language", async ({ nim, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["zh-TW", "en-US"] }));
  await nim.open();
  await speaks(page, en);
});

test("a language chosen in the guide holds in the game", async ({ nim, page }) => {
  await nim.open();
  await choose(new Speaker(page, nim.url, en), nim.url, de);
  await page.goto(`${nim.url}de/guide/`);
  await nim.link("English").click();
  await nim.link("Play").click();
  await nim.says("Your turn.");
});
