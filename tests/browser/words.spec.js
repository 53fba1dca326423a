import { readFileSync } from "node:fs";
import { Player } from "../support/player.js";
import { hasPlainWords, inEitherLanguage, MESSAGES, pseudoTable, speak, watchTexts } from "../support/pseudo.js";
import { test as withRelay } from "../support/relay.js";
import { losingMove, moverWins, winningMove } from "../support/solver.js";
import { expect, test } from "../support/test.js";

/** Refused input is repeated in messages, so it has no Latin letters here. */
const BAD_NUMBERS = ["ж", "3 -4", "2.5", "1,000", "10 000", "10001", "0", "1 ".repeat(27), ""];
const BAD_LINKS = [
  ...BAD_NUMBERS.map((typed) => `heaps=${typed}`),
  ...["rule", "vs", "first", "binary", "help", "game", "moves"].map((key) => `${key}=ж`),
  ...["moves=A1.B9", "moves=Z1", "moves=A0", "heaps=1&moves=A1.A1", "moves=A/1", `moves=${"A1.".repeat(30_000)}`, "v=2"],
  ...["nim,kayles", "grundy&heaps=41&rule=misere", "wythoff&heaps=1-2-3", "nim,wythoff&heaps=1-2", "take:", "take:0", "upto:10001"].map((game) => `game=${game}`),
  ...["squares&moves=A2", "grundy&heaps=4&moves=A/2", "kayles&moves=A1@9", "wythoff&moves=A:B99"].map((game) => `game=${game}`),
  ...["octal:ж", "octal:0.8", "octal:0.0", `octal:${"7".repeat(17)}`, "moore:0", "moore:1&moves=A1:B1", "moore:2&moves=A1:A1", "fibonacci&moves=A20"].map((game) => `game=${game}`),
];
const GAMES = [
  ...["heaps=3-4-5", "heaps=1-2-3", "heaps=1-1-3&rule=misere", "heaps=1-1-1&rule=misere", "heaps=500-4-1-1-1-1", "heaps=7&game=upto:2"],
  ...["take:2-5-7", "squares", "kayles", "kayles&heaps=90", "grundy", "grundy&heaps=90", "wythoff", "wythoff&heaps=3-5", "nim,upto:3,kayles"].map((game) => `game=${game}`),
  ...["lasker", "pyramid", "octal:0.1234567", "moore:2", "fibonacci", "kayles&heaps=5-5&rule=misere", "grundy&rule=misere"].map((game) => `game=${game}`),
];
const BOARDS = ["nimble", "silver", "staircase", "northcott", "turtles", "mock-turtles", "ruler", "hackenbush", "chomp", "count:3", "ring:2"].map((game) => `game=${game}`);
const ENDINGS = [
  "game=silver&board=2&moves=2-0",
  "game=staircase&heaps=2&moves=A2",
  "game=northcott&board=1:8&moves=A7",
  "game=ruler&board=HHH&moves=1-3",
  "game=hackenbush&moves=0:1",
  "game=chomp&board=3&moves=1:2",
  "vs=hard&moves=A3.C1.B4.C4",
  "heaps=1-1&vs=hard&moves=A1.B1",
  "heaps=1-1-3&rule=misere&vs=friend&moves=C3.A1.B1",
  "game=take:3&heaps=4&moves=A3",
  "game=grundy&heaps=3&moves=A/1",
  "game=kayles&heaps=3&moves=A2@1.A1@1",
  "game=wythoff&heaps=2-2&moves=A:B2",
];
/** A refused link is explained in the link's own keys and values, which no language changes. */
const LINK_WORDS = /\b(heaps|rule|vs|first|binary|help|normal|misere|easy|medium|hard|friend|you|computer|on|off|wythoff)\b/g;
const LESSON_STEPS = [5, 6, 6, 6, 6, 6, 4, 6, 7];

const store = (nim, records) => nim.page.evaluate((all) => void Object.assign(localStorage, all), records);
const isRefused = (nim) => expect(nim.alert.first()).toBeVisible();

async function enter(field, texts) {
  for (const text of texts) {
    await field.fill(text);
    await field.press("Enter");
  }
}

/** Each tour brings a part of the product on screen. `watchTexts` does the looking. */
const TOURS = {
  async "a game against the computer"(nim) {
    await nim.open();
    await nim.binary.check();
    await nim.move("A2");
    await nim.hasTurn("you");
    await nim.press("Undo");
    await nim.win();
    await nim.open("heaps=3&help=off");
    await nim.open("heaps=7-8&vs=friend");
    await nim.move("A1");
    await nim.open("heaps=9-9");
  },
  async "every game's board, table, picker and hints"(nim) {
    for (const game of GAMES) {
      await nim.open(`${game}&vs=friend&binary=on`);
      await nim.press("Hint");
      await nim.press("Hint");
      await nim.press("Hint");
      await expect(nim.page.locator("[data-hint-move]")).toBeVisible();
      await nim.heap("A").click();
      await nim.page.keyboard.type("1");
    }
  },
  async "the boards without matches"(nim) {
    for (const game of BOARDS) {
      await nim.open(`${game}&vs=friend&binary=on`);
      for (let presses = 0; presses < 3; presses++) await nim.press("Hint");
      await expect(nim.page.locator("[data-hint-move]")).toBeVisible();
      await nim.board.getByRole("button", { disabled: false }).last().click();
    }
  },
  async "the solver"(nim) {
    await nim.open("/solve");
    for (const game of [...GAMES, ...ENDINGS]) {
      await nim.follow(`/solve/${game}`);
      await expect(nim.page.locator("[data-outlook]").first()).toBeVisible();
    }
    await nim.follow("/solve/heaps=3&help=off");
    await nim.follow("/solve/heaps=3");
    await enter(nim.field("Heaps"), BAD_NUMBERS);
    await isRefused(nim);
  },
  async "results and reviews"(nim) {
    await nim.open(`/review/heaps=500&vs=friend&moves=${Array(300).fill("A1").join(".")}`);
    for (const ending of ENDINGS) {
      await nim.open(ending);
      await nim.press("Review");
      await expect(nim.page.locator("[data-verdict]").first()).toBeVisible();
      for (const move of await nim.page.locator("[data-verdict]").all()) await move.click();
    }
  },
  async "the settings and Share"(nim) {
    await nim.page.addInitScript(() => (navigator.share = async () => {}));
    await nim.open("game=grundy&heaps=41");
    await nim.openSettings();
    await nim.radio("Last match loses").click();
    await isRefused(nim);
    await nim.open("vs=friend");
    await nim.radio("By sending links").check();
    await nim.move("A1");
    for (const game of BOARDS) {
      await nim.open(game);
      await nim.openSettings();
      await expect(nim.root.getByRole("group", { name: "Set up by hand" }).getByRole("button").first()).toBeVisible();
    }
    await nim.open(`heaps=500&vs=friend&moves=${Array(101).fill("A1").join(".")}`);
    await nim.press("Share");
    await nim.press("Send…");
    await nim.press("Copy link");
    await nim.page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error())));
    await nim.press("Copy link");
    await nim.open();
    await nim.openSettings();
    await enter(nim.field("Heaps"), BAD_NUMBERS.filter(Boolean));
    await isRefused(nim);
  },
  async "refused links and moves"(nim) {
    await nim.open("heaps=500-4&vs=friend");
    await nim.heap("A").click();
    await enter(nim.number("How many"), ["", "0", "-1", "2.5", "501"]);
    await isRefused(nim);
    for (const link of [...BAD_LINKS, "/ж", "/explore/ж", "/explore/wythoff", "/review/vs=ж", "/review/heaps=3", "/review/heaps=3&help=off&moves=A3"]) {
      await nim.follow(link);
      await isRefused(nim);
    }
  },
  async "the course"(nim) {
    await nim.open("/learn");
    await store(nim, { "nim.progress": `nim progress 1\n${LESSON_STEPS.map((_, index) => `lesson ${index + 1} 0 done\n`).join("")}end\n` });
    await nim.page.evaluate(() => Object.keys(localStorage).forEach((key) => key === "nim.progress" || localStorage.removeItem(key)));
    await nim.open("/learn");
    for (const [index, steps] of LESSON_STEPS.entries()) {
      await nim.follow(`/learn/${index + 1}`);
      for (let step = 1; step < steps; step++) await nim.press("Next step");
      await expect(nim.root.getByRole("img", { name: `Step ${steps} of ${steps}` })).toBeVisible();
    }
  },
  async "the lesson on disguises"(nim) {
    await nim.open("/learn/9");
    for (const name of ["Check", "A heap of 3", "Check", "A heap of 3", "A heap of 4", "Check"]) await nim.press(name);
    await expect(nim.button("Next")).toBeFocused();
  },
  async "practice, the daily puzzle and the final test"(nim) {
    for (const [screen, misere] of [["practice/pairs"], ["practice/move"], ["practice/misere", true]]) {
      await nim.open(`/${screen}`);
      const heaps = await nim.heaps();
      await nim.move(losingMove(heaps, { misere }));
      await nim.press("Try again");
      await nim.move(winningMove(heaps, { misere }));
    }
    await nim.open("/practice/nim-sum");
    await nim.press("Check");
    await nim.open("/practice/start");
    await nim.press(moverWins(await nim.heaps()) ? "Go second" : "Go first");
    await nim.open("/daily");
    const misere = /M[iⓘ]/.test(await nim.main.textContent());
    await nim.win({ misere });
    await nim.field("Your result").focus();
    await nim.open("/test");
    await nim.press("Go first");
    await nim.playOut((heaps) => winningMove(heaps) ?? losingMove(heaps));
  },
  async "the gallery and the explorer"(nim) {
    for (const [game, name] of [["upto:3", "Most to take"], ["take:2", "Counts allowed"], ["octal:7", "Octal code"]]) {
      await nim.open(`game=${game}`);
      await nim.openSettings();
      await enter(nim.field(name), ["ж", "10008", ""]);
      await expect(nim.alert).toBeVisible();
    }
    await nim.open("/puzzles");
    await nim.open("/games");
    for (const name of ["Matches in A", "Counts of B"]) await enter(nim.field(name), ["ж", "10001", ""]);
    await expect(nim.alert).toBeVisible();
    await nim.open("/explore/octal:0.6");
    await nim.radio("1,000").check();
    await nim.radio("Misère").check();
    await nim.press("Search further");
    await nim.press("Stop");
    for (const game of ["nim", "lasker", "kayles", "grundy", "upto:40", "take:1-3-4"]) await nim.open(`/explore/${game}`);
    await enter(nim.number("Heap size"), ["0", "900", ...BAD_NUMBERS]);
    await enter(nim.field("Counts allowed"), BAD_NUMBERS);
    await expect(nim.alert).toHaveCount(2);
  },
  async "a class"(nim) {
    await nim.open("/class/new");
    await nim.press("Make the link");
    await nim.press("Investigate");
    for (const kind of ["Investigate", "Invent", "A level of the journey", "Lesson", "Practice"]) await nim.radio(kind).check();
    await nim.open("/set/heaps=1-2~lesson=1~practice=start");
    await enter(nim.field("Your name"), ["", "ж".repeat(30), "ж"]);
    await nim.press("Go first");
    await nim.move("B2");
    await nim.press("Next");
    await nim.press("Hand in");
    const code = await nim.field("Your hand-in").inputValue();
    await nim.follow("/class");
    await nim.field("Hand-ins").fill(`${code} ${code} ${code.slice(0, 30)}`);
    await nim.press("Add");
    await isRefused(nim);
    await nim.checkbox("Show which win").check();
    await nim.press("Delete");
    for (const screen of ["/paper/heaps=1-2~heaps=2-2~practice=nim-sum~journey=4~investigate=1-9&heaps=9~invent=1", "/class/projector", "/move", "/set/ж", "/certificate"]) {
      await nim.follow(screen);
      await expect(nim.main.getByRole("heading").first()).toBeVisible();
    }
  },
  async "the puzzles"(nim) {
    for (const screen of ["journey", "you", "daily/easy", "daily/hard", "journey/121"]) await nim.open(`/${screen}`);
    for (const level of [3, 4, 27, 56]) {
      await nim.open(`/journey/${level}`);
      await nim.press("Hint");
      await nim.press("Hint");
    }
    await nim.move("A1");
    await nim.open("/journey/1");
    await nim.win();
    await nim.open("/mystery");
    await nim.press("Prove my idea");
    await nim.open("/sprint/7/12");
    await nim.press("Start");
    await nim.move("A1 A1");
    await nim.press("Finish");
  },
  async "an investigation and an invention"(nim) {
    await nim.open("/set/investigate=1-9&heaps=9&note=ж~invent=1");
    await enter(nim.field("Your name"), ["ж"]);
    await nim.radio("First wins").check();
    await nim.press("Test my rule");
    await nim.field("Your rule, in a sentence").fill("ж");
    await nim.press("Test my rule");
    await nim.press("Hand in");
    await nim.button(/^2/).click();
    await nim.press("Keep my game");
    await nim.field("The game’s name").fill("ж");
    await nim.press("Keep my game");
    await nim.press("Hand in");
    await nim.follow(`/class/${await nim.field("Your hand-in").inputValue()}`);
    await nim.checkbox("Show which win").check();
    await nim.choose("Task", { index: 1 });
    await expect(nim.link("Play it")).toBeVisible();
  },
  async "backups, and storage that fails"(nim) {
    await nim.open("/learn");
    const backup = readFileSync(new URL("../fixtures/1/backup.txt", import.meta.url), "utf8");
    await nim.press("Export");
    for (const text of [backup, "ж".repeat(600_000), backup.replace("\n", "\nж\n"), backup.replace(" 1\n", " 99\n"), backup.slice(0, 60), "ж"]) {
      await nim.page.locator("[type=file]").setInputFiles({ name: "ж", mimeType: "text/plain", buffer: Buffer.from(text) });
    }
    await isRefused(nim);
    await nim.press("Reset…");
    await nim.press("Erase progress and score");
    await nim.page.evaluate(() => localStorage.clear());
    await store(nim, { "nim.games": "ж", "nim.score": "nim score 99\nend\n" });
    await nim.open();
    await isRefused(nim);
    await nim.page.addInitScript(() => (Storage.prototype.setItem = () => JSON.parse("!")));
    await nim.open("vs=friend");
    await nim.move("A1");
    await isRefused(nim);
  },
  async "a frame"(nim) {
    await nim.page.route("**/frame.html", (route) =>
      route.fulfill({ contentType: "text/html", body: `<iframe src="./#${ENDINGS[0]}" width="600" height="800"></iframe>` }),
    );
    await nim.page.goto(`${nim.url}frame.html`);
    await expect(nim.page.frameLocator("iframe").locator("[data-winner]")).toBeVisible();
  },
  async "the loader"(nim) {
    await nim.open();
    await nim.page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError() })));
    await isRefused(nim);
    await nim.page.route("**/*.wasm", (route) => route.abort());
    await nim.page.reload();
    await isRefused(nim);
    await nim.page.addInitScript(() => delete self.WebAssembly);
    await nim.page.reload();
    await isRefused(nim);
  },
};

/** Takes a tour in the pseudo-language, and returns the texts that still hold plain words. */
async function bypasses({ context, page, url }, tour, table = pseudoTable()) {
  const texts = new Set();
  // Russian joins lists without Latin letters.
  await speak(context, "ru", table);
  await context.exposeFunction("noteText", (text) => void texts.add(text));
  await context.addInitScript(watchTexts);
  await tour(new Player(page, url, inEitherLanguage(page)));
  await page.evaluate(() => self.noteText(""));
  expect([...texts].join(""), "the pseudo-language is in use").toMatch(/[ⓐ-ⓩ]/);
  const aboutLink = (text) => /^Tⓗⓐⓣ ⓛⓘⓝⓚ/.test(text);
  return [...texts].filter((text) => hasPlainWords(aboutLink(text) ? text.replace(LINK_WORDS, "") : text));
}

test.describe("in a pseudo-language", () => {
  test.use({ allowedErrors: /ERR_FAILED/ });

  for (const [name, tour] of Object.entries(TOURS)) {
    test(`no text bypasses the catalogue: ${name}`, async ({ context, page, nim }) => {
      expect(await bypasses({ context, page, url: nim.url }, tour)).toEqual([]);
    });
  }

  test("a bypass is caught, be it text, an attribute, a title or a value in a message", async ({ context, page, nim }) => {
    const left = ["Mixed board", "Play the mixed board", "Kayles", "Games"];
    const table = pseudoTable(MESSAGES.filter(({ msgid }) => !left.includes(msgid)));
    const found = await bypasses({ context, page, url: nim.url }, (visitor) => visitor.open("/games"), table);
    expect(found).toEqual(expect.arrayContaining([...left, expect.stringMatching(/^Games ·/)]));
  });
});

withRelay("a live game is in the pseudo-language too", async ({ context, page, host, newDevice }) => {
  const tour = async (nim) => {
    await nim.open("/live");
    await nim.open("heaps=1-2");
    await nim.press("Share");
    await nim.press("Invite a friend");
    const friend = await newDevice();
    await friend.open(new URL(await nim.field("Invitation").inputValue()).hash.slice(1));
    await friend.press("Join the game");
    await nim.move("A1");
    await nim.press("Take back");
    await friend.press("Play on");
    await friend.move("B2");
    await friend.press("Rematch");
    await nim.press("Accept");
    await nim.press("Resign");
    await nim.press("Yes, resign");
    await nim.hasTurn("none");
  };
  const isCode = (text) => /^[\dA-Z -]+$/.test(text);
  expect((await bypasses({ context, page, url: host.url }, tour)).filter((text) => !isCode(text))).toEqual([]);
});

test("the words around the app, in the first HTML and the manifest, are in the template", async ({ context, page, nim, host }) => {
  await context.exposeFunction("noteText", () => {});
  await context.addInitScript(watchTexts);
  await nim.open();
  const texts = await page.evaluate((html) => {
    const first = new DOMParser().parseFromString(html, "text/html");
    first.getElementById("app").remove();
    return self.textsIn(first);
  }, `${host.files.get("index.html")}`);
  const { name, description } = JSON.parse(host.files.get("manifest.json"));
  const words = [...texts, name, description].filter(hasPlainWords);
  expect(words.length).toBeGreaterThan(5);
  expect(words.filter((text) => !MESSAGES.some(({ msgid }) => msgid === text))).toEqual([]);
});

test("plurals and lists follow the language, and a missing message stays English", async ({ context, nim }) => {
  await speak(context, "ru", {
    "The first {listed} of its {count} move\0The first {listed} of its {count} moves": ["{count} ход", "{count} хода", "{count} ходов"],
  });
  await nim.open("/explore/nim");
  for (const said of ["21 ход", "22 хода", "25 ходов"]) {
    await nim.number("Heap size").fill(`${parseInt(said)}`);
    await expect(nim.root.getByRole("table", { name: said, exact: true })).toBeVisible();
  }
  await nim.follow("/explore/take:1");
  await nim.field("Counts allowed").fill("1, 3 или 4");
  await nim.number("Heap size").fill("5");
  await nim.says("The moves from 5 reach values 0, 1 и 2.");
});
