import { release } from "../support/server.js";
import { expect, holdClock, test } from "../support/test.js";

test.use({ serviceWorkers: "allow", hosting: { folder: "/nim/" } });

const NEXT = "0123456789";
const buildOf = (page) => page.locator("html").getAttribute("data-build");

/**
 * The next build. Its code differs: it has other words, and its parts are linked to the first
 * file by another name, so that no file of one build can work with a file of the other.
 */
function nextBuild(build) {
  const changes = [[build, NEXT], ["__indirect_function_table", "__indirect_function_tabl2"]];
  const change = (text, changes) => changes.reduce((text, [from, to]) => text.replaceAll(from, to), text);
  const edit = (name, body) => change(body.toString("latin1"), name.endsWith(".wasm") ? [...changes, ["New game", "New deal"]] : changes);
  return new Map([...release()].map(([name, body]) => [change(name, changes), Buffer.from(edit(name, body), "latin1")]));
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
  for (const screen of ["/learn", "/learn/3", "/practice/pairs", "/daily", "/test", "/games", "/explore", "/review/moves=A1"]) {
    await nim.open(screen);
    await expect(nim.alert).toBeHidden();
  }
  await nim.open("/explore/octal:0.07");
  await nim.says("least period 34");
  await nim.open("heaps=2-3");
  await nim.win();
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
  expect(requests.filter((url) => url.includes(old))).toEqual([]);
});

for (const status of [404, 200]) {
  test(`a build is not used while the host answers ${status} with a page for one of its files`, async ({ nim, page, host }) => {
    await visitOnce(nim);
    const old = await buildOf(page);
    Object.assign(host, { files: nextBuild(old), missing: status });
    expect(host.files.delete(`extras-games-${NEXT}.wasm`)).toBe(true);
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

  for (const [what, files, text] of [["another site has its address", OTHER, "Another project"], ["the site is gone", new Map(), "Not found"]]) {
    test(`the worker lets go once ${what}`, async ({ nim, page, host }) => {
      await visitOnce(nim);
      host.files = files;
      await page.reload({ waitUntil: "commit" });
      await expect(page.getByText(text)).toBeVisible();
      await expect.poll(async () => [await hasWorker(page), await keptBuilds(page)]).toEqual([false, []]);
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
