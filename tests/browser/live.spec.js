// Two devices, real Mosquitto.
import { connect, createServer } from "node:net";
import { quickChromiumOptions } from "../support/browsers.js";
import { Player } from "../support/player.js";
import { test, withRelay } from "../support/relay.js";
import { expect, test as plainTest } from "../support/test.js";
import { drive, ENGINES } from "../support/webdriver.js";

test.use({
  // Chromium logs each connection that fails.
  allowedErrors: /WebSocket connection/,
  // Under another name, loopback is as insecure as a laptop on a classroom's Wi-Fi.
  launchOptions: { ...quickChromiumOptions, args: [...quickChromiumOptions.args, "--no-proxy-server", "--host-resolver-rules=MAP nim.test 127.0.0.1"] },
});

async function invite(nim, fragment, choose) {
  await nim.open(fragment);
  await nim.press("Share");
  if (choose) {
    await nim.root.getByText("Options…").click();
    await choose();
  }
  await nim.press("Invite a friend");
  return new URL(await nim.field("Invitation").inputValue()).hash.slice(1);
}

/** Opens an invitation on a new device. */
async function arrive(newDevice, invitation) {
  const person = await newDevice();
  await person.open(invitation);
  return person;
}

async function join(newDevice, invitation) {
  const person = await arrive(newDevice, invitation);
  await person.press("Join the game");
  return person;
}

async function begin(nim, newDevice, fragment) {
  const invitation = await invite(nim, fragment);
  const friend = await join(newDevice, invitation);
  await Promise.all([sees(nim, "Player 2 Here"), sees(friend, "Player 1 Here")]);
  return [friend, invitation];
}

const players = (person) => person.root.getByRole("list", { name: "Players" });
const sees = (person, text) => expect(players(person)).toContainText(text);
const allHave = (people, heaps) => Promise.all(people.map((person) => person.hasHeaps(heaps)));

test("one link makes two boards the same game, to its end, a rematch and its review", async ({ nim, newDevice }) => {
  const [friend] = await begin(nim, newDevice, "heaps=1-2&rule=misere&vs=hard&binary=on");
  await Promise.all([nim.hasTurn("you"), friend.hasTurn("friend")]);
  await expect(nim.page).toHaveTitle("Your turn · Nim");
  for (const help of [nim.button("Hint"), nim.binary, nim.table, nim.link("Solver"), nim.button("Review")]) {
    await expect(help).toHaveCount(0);
  }
  await friend.field("Your name").fill(" <b>Zoë</b>  ");
  await friend.page.keyboard.press("Enter");
  await sees(nim, "<b>Zoë</b>");

  await nim.move("B2");
  await expect(friend.page).toHaveTitle("Your turn · Nim");
  await expect(nim.page).toHaveTitle("Live game · Nim");
  await friend.move("A1", "keys");
  await Promise.all([nim.hasWinner("you"), friend.hasWinner("friend")]);

  await friend.press("Rematch");
  await nim.says("<b>Zoë</b> offers a rematch.");
  await nim.press("Accept");
  await allHave([nim, friend], "1-2");
  await friend.move("A1");
  await nim.hasTurn("you");
  await nim.press("Resign");
  await nim.press("Yes, resign");
  await Promise.all([friend.hasWinner("you"), friend.hasTurn("none"), friend.says("Player 1 resigned.")]);
  await expect(players(friend).getByRole("img", { name: "1 win" })).toHaveCount(2);
  await nim.press("Rematch");
  await friend.press("No, thanks");
  await nim.says("does not want a rematch now.");
  await friend.press("Review");
  await expect(friend.page.locator("[data-verdict]")).toHaveCount(1);
});

test("a take-back happens only if the other allows it", async ({ nim, newDevice }) => {
  const [friend] = await begin(nim, newDevice, "heaps=3-4-5");
  await nim.move("A1");
  await nim.press("Take back");
  await friend.press("Play on");
  await nim.says("Player 2 wants to play on.");
  await friend.move("B1");
  await nim.hasHeaps("2-3-5");
  await nim.press("Take back");
  await friend.says("Player 1 asks to take back 2 moves.");
  await nim.press("Withdraw the request");
  await friend.says("Player 1 withdrew the request to take back.");
  await nim.move("C1");
  await friend.move("C1");
  await nim.press("Take back");
  await friend.press("Allow");
  await nim.says("Player 2 let you take back.");
  await nim.press("Take back");
  await friend.press("Allow");
  await allHave([nim, friend], "3-4-5");
  await nim.hasTurn("you");
});

test("the inviter can be Player 2 and allow help, in any game", async ({ nim, newDevice }) => {
  const invitation = await invite(nim, "game=upto:3&heaps=21", async () => {
    await nim.radio("Player 2").check();
    await nim.root.getByRole("checkbox", { name: /^Allow hints/ }).check();
  });
  const friend = await join(newDevice, invitation);
  await friend.hasTurn("you");
  for (let presses = 0; presses < 3; presses++) await friend.press("Hint");
  await expect(friend.page.locator("[data-hint-move]")).toHaveAttribute("data-hint-move", "A1");
  await friend.move("A1", "keys");
  await nim.hasHeaps("20");
  await nim.binary.check();
  await expect(nim.table).toBeVisible();
});

test("a typed code joins, a later visitor watches, and a wrong code is named", async ({ nim, newDevice }) => {
  const invitation = await invite(nim, "heaps=3-4-5");
  const code = await nim.page.locator(".code").textContent();
  expect(code).toHaveLength(12);
  const friend = await arrive(newDevice, "");
  await friend.link("Join").click();
  await friend.field("Code").fill(code.slice(1));
  await friend.press("Join");
  await expect(friend.alert).toContainText("11 characters");
  await friend.field("Code").fill("0000 0000 0000");
  await friend.press("Join");
  await expect(friend.alert).toContainText("No game is waiting");
  await friend.link("Type another code").click();
  await friend.field("Code").pressSequentially(`${code.toLowerCase().replace(/..../g, "$& ")}\n`);
  await friend.press("Join the game");
  await friend.hasTurn("friend");

  const watcher = await arrive(newDevice, invitation);
  await watcher.says("you are watching");
  await nim.move("C5");
  await watcher.hasTurn("player-2");
  await expect(watcher.heap("A")).toHaveAttribute("aria-disabled", "true");
  await expect(watcher.button("Resign")).toHaveCount(0);
});

test("the two need never be online together", async ({ nim, newDevice }) => {
  const invitation = await invite(nim, "heaps=3-4-5");
  await nim.move("A1");
  const visit = async (person, heaps, move) => {
    await person.open(invitation);
    await person.hasHeaps(heaps);
    await sees(person, "Away");
    if (person !== nim) await person.press("Join the game");
    await person.move(move);
    await person.page.goto("about:blank");
  };
  await sees(nim, "Player 1 You");
  await nim.page.goto("about:blank");
  const friend = await newDevice();
  await visit(friend, "2-4-5", "B1");
  await visit(nim, "2-3-5", "C1");
  await friend.open("/live");
  await expect(friend.link("Player 1 and Player 2 · 3-4-5")).toBeVisible();
  await friend.open();
  await friend.link("Live game with Player 1: your turn").click();
  await friend.hasHeaps("2-3-4");
  await friend.hasTurn("you");
});

test("a broker killed mid-game costs no move and no seat", async ({ nim, newDevice, relay }) => {
  const [friend, invitation] = await begin(nim, newDevice, "heaps=3-4-5");
  await nim.move("A1");
  await friend.hasHeaps("2-4-5");
  await relay.kill();
  await friend.move("B2");
  await friend.says("Your move is not sent yet.");
  await Promise.all([nim.reload(), friend.reload()]);
  await Promise.all([nim.hasHeaps("2-4-5"), friend.hasHeaps("2-2-5")]);
  await expect(friend.alert).toContainText("cannot reach the relay", { timeout: 30_000 });
  await expect(friend.link("Go on by links")).toHaveAttribute("href", /^#heaps=3-4-5&vs=friend&help=off.*&moves=A1.B2/);

  await relay.start();
  const latecomer = await arrive(newDevice, invitation);
  await latecomer.says("you are watching");
  await nim.move("C5");
  await allHave([nim, friend, latecomer], "2-2-0");
  await expect(friend.alert).toHaveCount(0);
});

test("a line that goes silent is noticed, and the relay saw only ciphertext", async ({ nim, newDevice, relay, host }) => {
  // A pipe to the relay that can be cut without either end being told.
  const [sockets, sent] = [[], []];
  const pipe = createServer((near) => {
    const far = connect(relay.port, "127.0.0.1");
    far.on("data", (bytes) => sent.push(bytes));
    near.pipe(far).pipe(near);
    sockets.push(...[near, far].map((socket) => socket.on("error", () => {})));
  });
  await new Promise((listening) => pipe.listen(0, "127.0.0.1", listening));
  host.files = withRelay(`ws://127.0.0.1:${pipe.address().port}/`);
  const [friend, invitation] = await begin(nim, newDevice, "heaps=3-4-5");
  sockets.forEach((socket) => socket.unpipe());
  await nim.move("A1");
  await expect(friend.board).toHaveAttribute("data-heaps", "2-4-5", { timeout: 45_000 });

  const seen = Buffer.concat(sent).toString("latin1");
  expect(seen).toContain("/game/");
  for (const secret of [invitation.split("/").at(-1), "heaps", "move="]) expect(seen).not.toContain(secret);
  sockets.forEach((socket) => socket.destroy());
  pipe.close();
});

test("looking takes no seat, and the host can free one that is lost", async ({ nim, newDevice }) => {
  const invitation = await invite(nim, "heaps=3-4-5");
  const preview = await arrive(newDevice, invitation);
  await preview.hasHeaps("3-4-5");
  const lost = await join(newDevice, invitation);
  await preview.says("you are watching");
  await nim.move("A1");
  await lost.page.close();
  await nim.confirm("Free the seat");
  await expect(nim.field("Invitation")).toBeVisible();
  await preview.press("Join the game");
  await preview.move("B1");
  await nim.hasHeaps("2-3-5");
});

test("play by links keeps each player's side and name, which are isolated in a sentence", async ({ nim, newDevice, relay }) => {
  const [friend] = await begin(nim, newDevice, "heaps=2-4");
  for (const [person, name] of [[nim, "Kofi"], [friend, "ليلى"]]) {
    await person.field("Your name").fill(name);
    await person.press("Save");
  }
  await nim.move("A1");
  await friend.move("B2");
  await nim.says("\u2068ليلى\u2069 took 2 from heap B.");
  await relay.kill();
  await nim.link("Go on by links").click({ timeout: 30_000 });
  await nim.says("\u2068ليلى\u2069 took 2 from heap B. Heap B has 2 matches. Your turn.");
  await nim.move("B1");
  await expect(nim.heap("A")).toHaveAttribute("aria-disabled", "true");
  await nim.reload();
  await expect(nim.heap("A")).toHaveAttribute("aria-disabled", "true");
  await friend.open(await nim.fragment());
  await friend.says("Kofi took 1 from heap B. Heap B has 1 match. Your turn.");
});

test("a second tab is the same player", async ({ nim, newDevice, newTab }) => {
  const [friend, invitation] = await begin(nim, newDevice, "heaps=3-4-5");
  const tab = await newTab();
  await tab.open(invitation);
  await tab.move("A3");
  await allHave([nim, friend], "0-4-5");
  await tab.page.close();
  await friend.move("B1");
  await nim.hasTurn("you");
  await sees(friend, "Player 1 Here");
  await nim.link("Play").click();
  await sees(friend, "Player 1 Away");
});

test("nothing connects until someone invites", async ({ nim }) => {
  const sockets = [];
  nim.page.on("websocket", (socket) => sockets.push(socket.url()));
  await nim.open("/live");
  await nim.link("Play").click();
  await nim.press("Share");
  await expect(nim.button("Invite a friend")).toBeVisible();
  expect(sockets).toEqual([]);
  await nim.press("Invite a friend");
  await expect.poll(() => sockets.length).toBe(1);
});

plainTest("a site with no relay shows no control for it, and contacts nobody", async ({ nim, host }) => {
  host.files = withRelay("");
  const sockets = [];
  nim.page.on("websocket", (socket) => sockets.push(socket.url()));
  await nim.open();
  await expect(nim.link("Join")).toHaveCount(0);
  await nim.press("Share");
  await expect(nim.field("Link")).toBeVisible();
  await expect(nim.button("Invite a friend")).toHaveCount(0);
  await nim.open("/live/000000000000");
  await expect(nim.alert).toContainText("no live play");
  expect(sockets).toEqual([]);
});

test("a relay may be a path on the site's own host, over plain HTTP", async ({ nim, newDevice, host, relay }) => {
  host.files = withRelay("/relay");
  const paths = [];
  // As a reverse proxy would, it sends upgrades to the broker and the rest to the site.
  const proxy = createServer((near) =>
    near.once("data", (head) => {
      const isSocket = /upgrade: websocket/i.test(head);
      if (isSocket) paths.push(`${head}`.split(" ")[1]);
      const far = connect(isSocket ? relay.port : new URL(host.url).port, "127.0.0.1");
      [near, far].forEach((socket) => socket.on("error", () => {}));
      far.write(head);
      near.pipe(far).pipe(near);
    }),
  );
  await new Promise((listening) => proxy.listen(0, "127.0.0.1", listening));
  const url = `http://nim.test:${proxy.address().port}/`;
  await begin(new Player(nim.page, url), async () => new Player((await newDevice()).page, url), "heaps=3-4-5");
  expect(paths).toEqual(["/relay", "/relay"]);
  expect(await nim.page.evaluate(() => isSecureContext)).toBe(false);
  proxy.close();
});

test.describe("on a narrow phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, reducedMotion: "reduce" });

  test("each state passes axe and fits, even with the longest name", async ({ nim, newDevice, page }) => {
    async function check() {
      expect(await nim.violations()).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
    }
    const invitation = await invite(nim, "heaps=1-2", check);
    await check();
    const friend = await join(newDevice, invitation);
    await friend.field("Your name").fill("W".repeat(24));
    await friend.press("Save");
    await nim.move("B1");
    await friend.move("B1");
    await friend.press("Take back");
    await expect(nim.button("Allow")).toBeVisible();
    await check();
    await nim.press("Play on");
    await nim.move("A1", "keys");
    await expect(page.locator(".result :focus")).toBeVisible();
    await check();
    await nim.link("Join").click();
    await expect(nim.heading("Your live games")).toBeVisible();
    await check();
    await nim.root.getByRole("button", { name: /^Forget/ }).click();
    await nim.root.getByRole("dialog").getByRole("button", { name: /^Forget/ }).click();
    await friend.says("Player 1 has left.");
    await expect.poll(nim.stored).not.toContain(invitation.split("/").at(-1));
  });
});

const button = (name) => `//button[starts-with(@aria-label, '${name}') or starts-with(., '${name}')]`;

for (const engine of ENGINES) {
  test(`Chromium plays ${engine.name}`, async ({ nim, host }) => {
    test.skip(!engine.isHere && !process.env.NIM_ALL_ENGINES, `needs ${engine.needs}`);
    test.setTimeout(240_000);
    const invitation = await invite(nim, "heaps=1-2");
    await drive(engine, async ({ open, reload, find, click }) => {
      await open(`${host.url}#${invitation}`);
      await click(button("Join the game"));
      await find("//*[@data-turn='friend']");
      await nim.move("B1");
      await reload();
      await find("//*[@data-turn='you'][@data-heaps='1-1']");
      await click(button("Heap A"));
      await click(button("Take 1"));
      await nim.move("B1");
      await find("//*[@data-winner='friend']");
    });
    await nim.hasWinner("you");
  });
}
