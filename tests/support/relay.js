// Real Mosquitto with the shipped configuration, and the built site pointed at it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { onPath } from "./browsers.js";
import { Player } from "./player.js";
import { release, serve } from "./server.js";
import { test as base } from "./test.js";
import { freePort } from "./webdriver.js";

const SHIPPED = new URL("../../relay/", import.meta.url);
const MOSQUITTO = onPath("mosquitto") ?? ["/usr/sbin/mosquitto"].find(existsSync);

/** The site with a relay named in its pages, as `scripts/configure` would name it. */
export function withRelay(address, files = release()) {
  const policy = address.startsWith("ws") ? `; connect-src 'self' ${new URL(address).origin}` : "";
  const point = (page) =>
    page.replace(/ data-relay="[^"]*"/, ` data-relay="${address}"`).replace(/(form-action 'none')[^"]*/, `$1${policy}`);
  return new Map([...files].map(([name, body]) => [name, name.endsWith(".html") ? Buffer.from(point(`${body}`)) : body]));
}

/** Starts a broker on a free loopback port. After `kill`, `start` gives one that remembers nothing. */
export async function startRelay() {
  const [port, spare, folder] = [await freePort(), await freePort(), mkdtempSync(join(tmpdir(), "nim-relay-"))];
  const configuration = readFileSync(new URL("mosquitto.conf", SHIPPED), "utf8");
  writeFileSync(join(folder, "mosquitto.conf"), configuration.replace("listener 9001", `listener ${port}`).replace("listener 9002", `listener ${spare}`));
  copyFileSync(new URL("rooms.acl", SHIPPED), join(folder, "rooms.acl"));
  // Started as root, it reads its rules as another user.
  chmodSync(folder, 0o755);
  let broker;
  const relay = {
    port,
    url: `ws://127.0.0.1:${port}/`,
    async start() {
      broker = spawn(MOSQUITTO, ["-c", "mosquitto.conf"], { cwd: folder, stdio: "ignore" });
      await expect(async () => {
        const probe = connect(port, "127.0.0.1");
        await once(probe, "connect").finally(() => probe.destroy());
      }).toPass({ timeout: 30_000 });
    },
    async kill() {
      if (broker.kill("SIGKILL")) await once(broker, "exit");
    },
    async close() {
      await relay.kill();
      rmSync(folder, { recursive: true });
    },
  };
  await relay.start();
  return relay;
}

/** Tests of a site that has a relay of its own. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  relay: async ({}, use) => {
    base.skip(!MOSQUITTO && !process.env.NIM_REQUIRE_RELAY, "needs Mosquitto");
    const relay = await startRelay();
    await use(relay);
    await relay.close();
  },

  host: async ({ hosting, relay }, use) => {
    const host = await serve({ ...hosting, files: withRelay(relay.url) });
    await use(host);
    await host.close();
  },

  /** Brings one more person, on a device of their own. */
  newDevice: async ({ browser, host }, use) => {
    const devices = [];
    await use(async (options) => {
      const device = await browser.newContext({ serviceWorkers: "block", ...options });
      devices.push(device);
      return new Player(await device.newPage(), host.url);
    });
    await Promise.all(devices.map((device) => device.close()));
  },
});
