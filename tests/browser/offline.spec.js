import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { ownFiles } from "../support/parts.js";
import { Player } from "../support/player.js";
import { release, serve } from "../support/server.js";
import { expect, holdClock, test } from "../support/test.js";

test.use({ serviceWorkers: "allow", hosting: { folder: "/nim/" } });

const NEXT = "0123456789";
const buildOf = (page) => page.locator("html").getAttribute("data-build");

const stampOf = (name) => name.match(/-[0-9a-f]{8}\./)?.[0];
const restamped = (name) => [stampOf(name), stampOf(name).replace(/[0-9a-f]/, (digit) => (digit === "0" ? "1" : "0"))];
const total = (sent) => sent.reduce((sum, file) => sum + file.bytes, 0);

/** The release with some texts replaced, and each page's policy brought up to its script. */
function edited(changes, inCode = []) {
  const change = (text, changes) => changes.reduce((text, [from, to]) => text.replaceAll(from, to), text);
  const hash = (page) => createHash("sha256").update(page.match(/<script>(.*?)<\/script>/s)?.[1] ?? "", "latin1").digest("base64");
  const edit = (name, text) => {
    const next = change(text, name.endsWith(".wasm") ? [...changes, ...inCode] : changes);
    return name.endsWith(".html") ? next.replace(hash(text), hash(next)) : next;
  };
  return new Map([...release()].map(([name, body]) => [change(name, changes), Buffer.from(edit(name, body.toString("latin1")), "latin1")]));
}

/**
 * The next build. Its code differs: it has other words, and its parts are linked to the first
 * file by another name, so that no file of one build can work with a file of the other.
 */
function nextBuild(build) {
  const stamps = [...release().keys()].filter(stampOf).map(restamped);
  return edited([[build, NEXT], ["__indirect_function_table", "__indirect_function_tabl2"], ...stamps], [["New game", "New deal"]]);
}

const keptBuilds = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").pop()));
const hasWorker = (page) => page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration()));
const countKept = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).length : 0;
  });

async function visitOnce(nim) {
  await nim.open("vs=friend");
  await nim.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Has the browser look for a new build, as it does after each visit, and returns how that ended. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
    }
    return worker.state;
  });
}

test("after one visit, every screen works with the host gone", async ({ nim, host }) => {
  await visitOnce(nim);
  await host.close();
  for (const screen of ["/learn", "/learn/3", "/practice/pairs", "/daily/hard", "/journey/90", "/mystery", "/sprint", "/make", "/class", "/test", "/games", "/explore", "/review/moves=A1"]) {
    await nim.open(screen);
    await expect(nim.alert).toBeHidden();
  }
  await nim.open("/explore/octal:0.07");
  await nim.says("least period 34");
  await nim.open("heaps=2-3");
  await nim.win();
});

test("a whole first visit is 1.3 MB in 60 requests in the heaviest language, with nothing twice but the page", async ({ page, host }) => {
  const weight = (folder) => [...release()].reduce((sum, [name, body]) => sum + (name.startsWith(folder) ? gzipSync(body).length : 0), 0);
  const folders = [...release().keys()].flatMap((name) => name.match(/^..\/(?=index)/) ?? []);
  const [heaviest] = folders.sort((one, other) => weight(other) - weight(one));
  await visitOnce(new Player(page, host.url + heaviest));
  const names = host.sent.map(({ name }) => name);
  expect(names.filter((name) => name.startsWith(`${heaviest}extras-`))).toHaveLength(2);
  expect(names.filter((name, index) => name !== `${heaviest}index.html` && names.indexOf(name) < index)).toEqual([]);
  expect(names.length).toBeLessThanOrEqual(60);
  expect(total(host.sent)).toBeLessThanOrEqual(1_300_000);
});

test("with Save-Data a whole game is 250 KB, and parts come when they are wanted", async ({ nim, page, host }) => {
  await page.addInitScript(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));
  await nim.open("vs=hard");
  await nim.win();
  await expect(nim.button("Review")).toBeVisible();
  expect(await hasWorker(page)).toBe(false);
  expect(total(host.sent)).toBeLessThanOrEqual(250_000);
  await nim.link("Puzzles").click();
  await expect(nim.link("Your record")).toBeVisible();
});

test("an update fetches only what has changed, and an open tab offers a reload", async ({ nim, page, host }) => {
  await visitOnce(nim);
  await nim.move("A1");
  const changed = [...host.files.keys()].filter((name) => /^(extras-parts-|nim-\w+\.js)/.test(name));
  host.files = edited([[await buildOf(page), NEXT], ...changed.map(restamped)]);
  host.sent.length = 0;
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await expect(nim.alert).toContainText("A new version of Nim is ready.");
  expect(host.sent.map(({ name }) => name).filter(stampOf).sort()).toEqual(changed.map((name) => name.replace(...restamped(name))).sort());
  await nim.press("Reload");
  await expect(page.locator("html")).toHaveAttribute("data-build", NEXT);
  await nim.hasHeaps("2-4-5");
});

test("a second visit shows no stand-in for the app, unless the app is late", async ({ nim, page }) => {
  await visitOnce(nim);
  await holdClock(page);
  await nim.open();
  await expect(nim.board).toBeVisible();

  await page.addInitScript(() => (WebAssembly.compileStreaming = () => new Promise(() => {})));
  await page.goto("about:blank");
  await page.goto(nim.url);
  await expect(nim.board).toBeHidden();
  await page.clock.runFor(500);
  await expect(nim.board).toBeVisible();
  await expect(nim.button("New game")).toBeVisible();
});

test("the manifest and its icons make the game installable", async ({ nim, page, context }) => {
  await visitOnce(nim);
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data);
  expect(display).toBe("standalone");
  const measure = async (file) => {
    const { width, height } = await createImageBitmap(await (await fetch(file)).blob());
    return `${width}x${height}`;
  };
  expect(await Promise.all(icons.map(({ src }) => page.evaluate(measure, src)))).toEqual(["192x192", "512x512"]);
});

test("a new build never interrupts a game, and runs whole on the next visit", async ({ nim, page, host }) => {
  await visitOnce(nim);
  const old = await buildOf(page);
  host.files = nextBuild(old);
  // With the clock held no part is fetched, which during the handover would stall it in Chromium.
  await holdClock(page);
  await nim.reload();
  await nim.move("A1");
  expect(await update(page)).toBe("activated");
  await page.clock.resume();
  await nim.press("Share");
  await expect(nim.field("Link")).toHaveValue(/moves=A1$/);
  expect(await buildOf(page)).toBe(old);

  await host.close();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await nim.reload();
  await nim.hasHeaps("2-4-5");
  expect(await buildOf(page)).toBe(NEXT);
  await expect(nim.button("New deal")).toBeVisible();
  await nim.press("Share");
  await expect(nim.field("Link")).toHaveValue(/moves=A1$/);
  await expect.poll(() => keptBuilds(page)).toEqual([NEXT]);
  expect(requests.filter((url) => stampOf(url) && !host.files.has(url.slice(host.url.length)))).toEqual([]);
});

for (const status of [404, 200]) {
  test(`a build is not used while the host answers ${status} with a page for one of its files`, async ({ nim, page, host }) => {
    await visitOnce(nim);
    const old = await buildOf(page);
    Object.assign(host, { files: nextBuild(old), missing: status });
    expect(host.files.delete(ownFiles(host, "games", ["play"])[0])).toBe(true);
    expect(await update(page)).toBe("redundant");
    await nim.open("/games");
    expect(await keptBuilds(page)).toEqual([old]);
    expect(await buildOf(page)).toBe(old);
  });
}

test("a second tab on the new build leaves an old tab its files", async ({ nim, page, host, newTab }) => {
  await visitOnce(nim);
  const old = await buildOf(page);
  // With the clock held, a tab fetches no part until it is shown, and tells the worker nothing.
  await holdClock(page);
  await nim.reload();
  host.files = nextBuild(old);
  expect(await update(page)).toBe("activated");
  const second = await newTab();
  await second.open();
  expect(await buildOf(second.page)).toBe(NEXT);
  await second.page.evaluate((build) => navigator.serviceWorker.controller.postMessage(build), NEXT);
  await second.link("Games").click();
  await expect(second.main).toBeVisible();

  await host.close();
  await nim.press("Share");
  await expect(nim.field("Link")).toBeVisible();
  expect(await keptBuilds(page)).toEqual([old, NEXT]);
});

test("a wiped cache is filled again on the next visit", async ({ nim, page, host }) => {
  await visitOnce(nim);
  const count = await countKept(page);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await nim.reload();
  await expect.poll(() => countKept(page)).toBe(count);
  await host.close();
  await nim.open("/games");
  await expect(nim.alert).toBeHidden();
});

test.describe("when the host changes", () => {
  test.use({ allowedErrors: /404|503|fetching the script/ });
  const OTHER = new Map([["index.html", Buffer.from('<link rel="icon" href="data:,">Another project')]]);

  const CHANGES = {
    "redirects": (host, elsewhere) => (host.movedTo = elsewhere.url),
    "is gone": (host) => (host.files = new Map()),
    "has given its address to another": (host) => (host.files = OTHER),
  };

  for (const [what, change] of Object.entries(CHANGES)) {
    test(`a visitor is told when the site ${what}, and takes everything along`, async ({ nim, page, host }) => {
      const elsewhere = await serve();
      await visitOnce(nim);
      await nim.move("A1");
      await nim.follow("/class/title=Owls~heaps=3");
      await expect(nim.heading("Owls")).toBeVisible();
      change(host, elsewhere);
      await nim.open("/puzzles");
      await nim.link("Take your games and classes along").click();
      const everything = await nim.download("Save everything in a file");
      await nim.press("Go on to the new address");
      if (host.movedTo) await page.waitForURL(`${elsewhere.url}#/move`);
      else await expect(page.getByText(/Another project|Not found/)).toBeVisible();
      if (!host.movedTo) expect([await hasWorker(page), await keptBuilds(page)]).toEqual([false, []]);

      const moved = new Player(page, elsewhere.url);
      await moved.open("/move");
      await page.getByLabel("Open the file").setInputFiles({ name: "nim.txt", mimeType: "text/plain", buffer: Buffer.from(everything) });
      await moved.says("Everything is here.");
      await moved.open();
      await moved.hasHeaps("2-4-5");
      await moved.follow("/class");
      await expect(moved.heading("Owls")).toBeVisible();
      await elsewhere.close();
    });
  }

  test("a host that is out of order does not cost the offline copy", async ({ nim, page, host }) => {
    await visitOnce(nim);
    Object.assign(host, { files: new Map(), missing: 503 });
    await nim.open("/learn");
    await nim.open("/games");
    expect(await hasWorker(page)).toBe(true);
  });

  test("a debug site's worker takes the place of a release's, and leaves", async ({ nim, page, host }) => {
    await visitOnce(nim);
    host.files.set("sw.js", Buffer.from(`${host.files.get("sw.js")}`.replaceAll(await buildOf(page), "dev")));
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(async () => [await hasWorker(page), await keptBuilds(page)]).toEqual([false, []]);
  });
});
