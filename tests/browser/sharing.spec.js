import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, test } from "../support/test.js";

async function scan(nim) {
  const picture = PNG.sync.read(await nim.root.getByRole("img", { name: "QR code of the link" }).screenshot());
  return jsQR(new Uint8ClampedArray(picture.data), picture.width, picture.height)?.data;
}

test("Share links to the game, to its start, or to either without help", async ({ nim, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await nim.open("vs=hard&binary=on&moves=A2.C3");
  await nim.press("Share");
  const whole = `${nim.url}#heaps=3-4-5&vs=hard&binary=on&moves=A2.C3`;
  await expect(nim.field("Link")).toHaveValue(whole);
  expect(await scan(nim)).toBe(whole);
  await nim.radio("Its start, as a challenge").check();
  await page.getByRole("checkbox", { name: /^Leave the help out/ }).check();
  await nim.press("Copy link");
  await nim.says("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${nim.url}#heaps=3-4-5&vs=hard&help=off`);
  await page.keyboard.press("Escape");
  await expect(nim.button("Share")).toBeFocused();
});

test("the system's share sheet is used where there is one", async ({ nim, page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (self.sent = data.url)));
  await nim.open("heaps=2-3");
  await nim.press("Share");
  await nim.press("Send…");
  await nim.says("Sent.");
  expect(await page.evaluate(() => self.sent)).toBe(`${nim.url}#heaps=2-3`);
});

test("where the sheet and the clipboard refuse, the link is selected", async ({ nim, page }) => {
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new Error("No."));
    if (navigator.clipboard) navigator.clipboard.writeText = navigator.share;
  });
  await nim.open("heaps=2-3");
  await nim.press("Share");
  await nim.press("Send…");
  await nim.says("It is selected");
  expect(await page.evaluate(() => getSelection().toString())).toBe(`${nim.url}#heaps=2-3`);
});

test("a game too long for a QR code is linked from where it stands, and says so", async ({ nim }) => {
  await nim.open(`heaps=500&vs=friend&moves=${Array(101).fill("A1").join(".")}`);
  await nim.press("Share");
  await nim.says("the code starts from the current position");
  expect(await scan(nim)).toBe(`${nim.url}#heaps=399&vs=friend&first=2`);
});

test("two friends pass the link back and forth", async ({ nim, friend }) => {
  async function send(from, to) {
    await from.root.getByRole("button", { name: /Send your move/ }).click();
    await to.open(new URL(await from.field("Link").inputValue()).hash.slice(1));
  }
  await nim.open("heaps=2-3&vs=friend");
  await nim.radio("By sending links").check();
  await nim.move("B1");
  await nim.hasTurn("friend");
  await send(nim, friend);
  await expect(friend.status).toHaveText("Player 1 took 1 from heap B. Heap B has 2 matches. Your turn.");
  await friend.move("A2");
  await send(friend, nim);
  await nim.move("B2");
  await nim.hasWinner("you");
  await send(nim, friend);
  for (const player of [nim, friend]) {
    await player.says("Player 1: 1 · Player 2: 0");
    await expect(player.root.getByRole("link", { name: /Return to your game/ })).toBeHidden();
  }
});

test("Back and Forward move between screens, and moves add no history", async ({ nim, page }) => {
  await nim.open("vs=friend");
  const entries = await page.evaluate(() => history.length);
  await nim.move("A1 B1 C1");
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await nim.link("Learn").click();
  await nim.link("Games").click();
  await page.goBack();
  await expect(page).toHaveTitle("Learn to win · Nim");
  await page.goBack();
  await nim.hasHeaps("2-3-4");
  await page.goForward();
  await expect(nim.heading("Learn to win")).toBeFocused();
});

test("the QR code scans under a dark-mode extension and the browser's own", async ({ nim, page, context }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await nim.open("heaps=2-3");
  await nim.press("Share");
  await page.evaluate(() => {
    const recolouring = new CSSStyleSheet();
    recolouring.replaceSync("* { background: #111 !important; fill: #000 !important }");
    document.adoptedStyleSheets.push(recolouring);
  });
  await expect.poll(() => scan(nim)).toBe(`${nim.url}#heaps=2-3`);
});

test("known keys sent as a query open that game, until the fragment names one", async ({ nim, page }) => {
  await page.goto(`${nim.url}?heaps=1-2-6&vs=friend&v=1712&utm_source=mail`);
  await nim.move("C3");
  await nim.reload();
  await nim.hasHeaps("1-2-3");
});

test("a screen's address opens with tracking parameters and escapes", async ({ nim }) => {
  await nim.open("/daily?utm_source=x");
  await expect(nim.heading("Daily puzzle")).toBeVisible();
  await nim.open("/explore/take%3A1-3-4");
  await nim.says("Proved");
  await expect(nim.alert).toBeHidden();
});
