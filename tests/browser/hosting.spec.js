import { expect, test } from "../support/test.js";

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

test("no file of the site names a source file, or the folder that it was built in", ({ host }) => {
  const paths = [...host.files.values()].flatMap((bytes) => bytes.toString("latin1").match(/[\w./-]+\/\w+\.rs\b/g) ?? []);
  expect(paths).toEqual([]);
});

test.describe("when something is wrong", () => {
  test.use({ allowedErrors: /404|Content Security Policy|unreachable|injected/ });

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

  test("without the second wasm file the game plays, and the rest says why not", async ({ nim, host }) => {
    host.files.delete(fileOf(host, /^extras.*wasm$/));
    await nim.open("vs=friend");
    await nim.move("A1 B1");
    await expect(nim.alert).toBeHidden();
    await nim.press("Hint");
    await expect(nim.alert).toContainText("could not load");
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
