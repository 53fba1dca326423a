import { homedir } from "node:os";
import { ownFiles, partsOf } from "../support/parts.js";
import { expect, holdClock, test } from "../support/test.js";

const fileOf = (host, pattern) => [...host.files.keys()].find((name) => pattern.test(name));

test.describe("from a deep folder of a host that does not know the wasm type", () => {
  test.use({ hosting: { folder: "/a/b/", types: { ".wasm": "application/octet-stream" } } });

  test("every screen survives a reload, and nothing comes from elsewhere", async ({ nim, page }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    for (const screen of ["heaps=2-3", "/learn", "/learn/2", "/practice/move", "/daily", "/test", "/games", "/explore", "/review/moves=A1"]) {
      await nim.open(screen);
      const title = await page.title();
      await nim.reload();
      await expect(page).toHaveTitle(title);
      await expect(nim.alert).toBeHidden();
    }
    expect(requests.filter((url) => !url.startsWith(nim.url))).toEqual([]);
  });
});

test.describe("from a host that does not add a folder's slash", () => {
  test.use({ hosting: { folder: "/nim/", addsSlash: false } });

  test("the game starts from the link's position, and its parts load", async ({ nim, page }) => {
    await page.goto(`${nim.url.slice(0, -1)}#heaps=7-8`);
    await nim.hasHeaps("7-8");
    await nim.press("Share");
    await expect(nim.field("Link")).toHaveValue(/\/nim\/#heaps=7-8/);
  });
});

test("no file of the site names a folder of the machine that built it", ({ host }) => {
  const folders = [process.cwd(), homedir(), "registry/src"].map((folder) => `${folder}/`);
  const telltales = [...host.files].filter(([, bytes]) => folders.some((folder) => bytes.includes(folder)));
  expect(telltales.map(([name]) => name)).toEqual([]);
});

test("soon after the start every part is in the page, so that no click waits for the host", async ({ nim, page, host }) => {
  await nim.open("vs=friend");
  const parts = [...partsOf(host).keys()];
  const extras = [...host.files.keys()].filter((name) => name.startsWith("extras-"));
  await expect.poll(() => host.sent.map(({ name }) => name)).toEqual(expect.arrayContaining(extras));
  await page.waitForFunction((parts) => parts.every(self.nimPage.wantPart), parts);
  await page.route("**/extras-*", (route) => route.abort());
  await nim.press("Share");
  await expect(nim.field("Link")).toBeVisible();
});

test.describe("when something is wrong", () => {
  test.use({ allowedErrors: /404|DISCONNECTED|Content Security Policy|unreachable|injected/ });

  test("the page's own policy blocks an injected script", async ({ nim, page }) => {
    await nim.open();
    await page.evaluate(() => document.body.append(Object.assign(document.createElement("script"), { text: "self.ran = true" })));
    expect(await page.evaluate(() => self.ran)).toBeUndefined();
  });

  test("a missing wasm file gets a message, and Reload recovers", async ({ nim, page, host }) => {
    const name = fileOf(host, /^nim.*wasm$/);
    const wasm = host.files.get(name);
    host.files.delete(name);
    await page.goto(nim.url);
    await expect(nim.alert).toContainText("could not load");
    await expect(nim.board).toBeHidden();
    host.files.set(name, wasm);
    await nim.press("Reload");
    await nim.hasHeaps("3-4-5");
  });

  test("without a part's code the game plays, and a notice stands just until the part is here", async ({ nim, page, host }) => {
    await holdClock(page);
    const [name] = ownFiles(host, "learn", ["input", "computer", "play", "rules"]);
    const file = host.files.get(name);
    host.files.delete(name);
    await nim.open("vs=friend");
    await nim.move("A1 B1");
    await expect(nim.alert).toBeHidden();
    await nim.link("Learn").click();
    await expect(nim.alert).toContainText("could not load");
    host.files.set(name, file);
    await nim.link("Play").click();
    await nim.hasHeaps("2-3-5");
    await nim.link("Learn").click();
    await expect(nim.main).toBeVisible();
    await expect(nim.alert).toBeHidden();
  });

  test("a part that was missed while offline comes by itself with the network", async ({ nim, page, context }) => {
    await holdClock(page);
    await nim.open();
    await context.setOffline(true);
    await nim.press("Share");
    await expect(nim.alert).toContainText("could not load");
    await context.setOffline(false);
    await expect(nim.field("Link")).toBeVisible();
    await expect(page.getByText("could not load")).toHaveCount(0);
  });

  test("a browser that is too old is told so, and not to check its connection", async ({ nim, page }) => {
    await page.addInitScript(() => {
      WebAssembly.validate = () => false;
      WebAssembly.compileStreaming = () => Promise.reject(new WebAssembly.CompileError());
    });
    await page.goto(nim.url);
    await expect(nim.alert).toContainText("too old");
  });

  test("a browser without WebAssembly is told what to do", async ({ nim, page }) => {
    await page.addInitScript(() => delete self.WebAssembly);
    await page.goto(nim.url);
    await expect(nim.alert).toContainText("Turn it on, or try another browser");
  });

  test("a panic shows a message, and the saved game goes on", async ({ nim, page }) => {
    await nim.open("vs=friend");
    await nim.move("A1");
    // Leptos panics when the browser will not make it an element.
    await page.evaluate(() => {
      Node.prototype.cloneNode = () => {
        throw new Error("injected");
      };
    });
    await nim.heap("B").click();
    await expect(nim.alert).toContainText("Something went wrong");
    await nim.press("Reload");
    await nim.hasHeaps("2-4-5");
  });
});
