import { release } from "../support/server.js";
import { expect, test } from "../support/test.js";

test.use({ serviceWorkers: "allow", hosting: { folder: "/nim/" } });

const NEXT = "0123456789";
const buildOf = (page) => page.locator("html").getAttribute("data-build");

/** The same site under another build's name. Its inline script is unchanged, as its policy needs. */
function renamed(build) {
  const rename = (text) => text.replaceAll(build, NEXT);
  const edit = (name, body) => (["index.html", "sw.js"].includes(name) ? Buffer.from(rename(`${body}`)) : body);
  return new Map([...release()].map(([name, body]) => [rename(name), edit(name, body)]));
}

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
  await nim.open("heaps=2-3");
  await nim.win();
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
  host.files = renamed(old);
  await nim.reload();
  await nim.move("A1");
  expect(await update(page)).toBe("activated");
  await nim.press("Share");
  await expect(nim.field("Link")).toHaveValue(/moves=A1$/);
  expect(await buildOf(page)).toBe(old);

  await host.close();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await nim.reload();
  await nim.hasHeaps("2-4-5");
  expect(await buildOf(page)).toBe(NEXT);
  expect(requests.filter((url) => url.includes(old))).toEqual([]);
});

test("a build that is only half there is not used", async ({ nim, page, host }) => {
  await visitOnce(nim);
  const old = await buildOf(page);
  host.files = renamed(old);
  host.files.delete(`extras-${NEXT}.wasm`);
  expect(await update(page)).toBe("redundant");
  await nim.open("/games");
  expect(await buildOf(page)).toBe(old);
});
