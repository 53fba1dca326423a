// The release archive, as a school would host it: no compiler, real Caddy and real Mosquitto.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { onPath } from "../support/browsers.js";
import { Player } from "../support/player.js";
import { test } from "../support/relay.js";
import { filesIn } from "../support/server.js";
import { expect } from "../support/test.js";
import { freePort } from "../support/webdriver.js";

/** Makes the archive and unpacks it. */
function unpacked() {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync("scripts/archive", ["--built"], { env: { ...process.env, NIM_ARCHIVES: folder }, encoding: "utf8" }).trim();
  execFileSync("tar", ["-xzf", archive, "-C", folder]);
  return archive.replace(".tar.gz", "");
}

const configure = (home, ...settings) => spawnSync("sh", ["configure", "site", ...settings], { cwd: home, encoding: "utf8" });

test("configure names a relay and an address, can be run again, and refuses what is neither", () => {
  const home = unpacked();
  const read = (name) => readFileSync(join(home, "site", name), "utf8");
  const unnamed = (page) => page.replace(/data-build="\w+"/, "");
  const [front, guide] = [read("index.html"), read("ar/guide/index.html")];
  expect(readdirSync(home).sort()).toEqual(["LICENSE", "README.md", "configure", "relay", "site"]);

  expect(configure(home, " wss://u:p@a.org:8884/mqtt?x&y ", "https://b.org/nim/index.html").status).toBe(0);
  expect(read("index.html")).toContain(`data-relay="wss://u:p@a.org:8884/mqtt?x&amp;y"`);
  expect(read("index.html").match(/content="default-src[^"]*/)[0]).toBe(`${front.match(/content="default-src[^"]*/)[0]}; connect-src 'self' wss://a.org:8884`);
  expect(read("de/index.html")).toContain(`"og:image" content="https://b.org/nim/preview.png"`);
  expect(read("en/guide/index.html")).toContain(`"canonical" href="https://b.org/nim/guide/"`);
  expect(read("ar/guide/index.html")).toContain(`hreflang="pt-BR" href="https://b.org/nim/pt/guide/"`);
  expect(read("sitemap.xml")).toContain("<loc>https://b.org/nim/ar/guide/</loc>");
  for (const relay of ["a.org", "mqtt://a.org", "//a.org", "wss://", "wss://a;b", '/a"b', "/a b"]) expect(configure(home, relay, "").stderr).toContain("The relay must be");
  expect(configure(home, "", "b.org/nim").stderr).toContain("The address must be");

  expect(configure(home, "", "").status).toBe(0);
  expect([read("index.html"), read("ar/guide/index.html")].map(unnamed)).toEqual([front, guide].map(unnamed));
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a returning visitor gets a relay that is named later", async ({ nim, page, host, relay }) => {
    const home = unpacked();
    const publish = () => (host.files = new Map(filesIn(pathToFileURL(`${home}/site/`))));
    publish();
    await nim.open("vs=friend");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await expect(nim.link("Join")).toBeHidden();
    configure(home, relay.url, "");
    publish();
    await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
    await nim.press("Reload");
    await expect(nim.link("Join")).toBeVisible();
  });
});

test("a live game goes over TLS through Caddy to Mosquitto, however large the cookies", async ({ relay, newDevice }) => {
  test.skip(!onPath("caddy") && !process.env.NIM_REQUIRE_RELAY, "needs Caddy");
  const [home, port] = [unpacked(), await freePort()];
  const url = `https://127.0.0.1:${port}/`;
  configure(home, "/relay", url);
  // These keep it on loopback, and its own authority out of this machine's trust.
  const options = "admin off\ndefault_bind 127.0.0.1\nauto_https disable_redirects\nskip_install_trust";
  const env = { ...process.env, NIM_HOST: `127.0.0.1:${port}`, NIM_RELAY_PORT: relay.port, NIM_OPTIONS: options, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  const caddy = spawn("caddy", ["run", "--config", "relay/Caddyfile"], { cwd: home, env, stdio: "ignore" });
  try {
    const devices = [];
    for (let count = 0; count < 2; count++) {
      const { page } = await newDevice({ ignoreHTTPSErrors: true });
      await page.context().addCookies(["a", "b", "c"].map((name) => ({ name, value: "x".repeat(3000), url })));
      devices.push(new Player(page, url));
    }
    const [host, guest] = devices;
    await expect(() => host.open("heaps=2-3")).toPass();
    await host.press("Share");
    await host.press("Invite a friend");
    await guest.open(new URL(await host.field("Invitation").inputValue()).hash.slice(1));
    await guest.press("Join the game");
    await host.move("B1");
    await guest.move("A2");
    await host.hasHeaps("0-2");
    const code = await host.page.request.get(url + readdirSync(join(home, "site")).find((name) => /^nim-.*wasm/.test(name)));
    expect(code.headers()).toMatchObject({ "content-encoding": "gzip", "cache-control": "max-age=31536000, immutable" });
  } finally {
    if (caddy.kill()) await once(caddy, "exit");
  }
});
