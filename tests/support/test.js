import { test as base, expect } from "@playwright/test";
import { Player } from "./player.js";
import { serve } from "./server.js";

export { expect };

/** Longer than the computer's pause, so any move that is pending gets made. */
export const PAST_THE_PAUSE = 5000;

/** Stops the page's timers, so that the test says when they fire. */
export async function holdClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/** Runs a held clock. Timers are set only once their parts have come, so it waits for those. */
export async function runClock(page, milliseconds) {
  await expect.poll(() => page.evaluate(() => ["computer", "input"].every((part) => self.nimPage?.wantPart(part)))).toBe(true);
  await page.clock.runFor(milliseconds);
}

/** Every test has its own host, and fails on any console error that it has not allowed. */
export const test = base.extend({
  hosting: [{}, { option: true }],
  allowedErrors: [null, { option: true }],

  host: async ({ hosting }, use) => {
    const host = await serve(hosting);
    await use(host);
    await host.close();
  },

  nim: async ({ context, page, host, allowedErrors }, use) => {
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (failure) => errors.push(failure.error().message));
    await use(new Player(page, host.url));
    expect(errors.filter((error) => !allowedErrors?.test(error))).toEqual([]);
  },

  /** Opens a second tab of the same browser. */
  newTab: async ({ context, host }, use) => {
    await use(async () => new Player(await context.newPage(), host.url));
  },

  /** Someone else, on a device of their own. */
  friend: async ({ browser, host }, use) => {
    const device = await browser.newContext({ serviceWorkers: "block" });
    await use(new Player(await device.newPage(), host.url));
    await device.close();
  },
});
