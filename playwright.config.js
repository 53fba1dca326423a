import { defineConfig } from "@playwright/test";
import { quickChromiumOptions } from "./tests/support/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Three engines and a broker share two cores there. A test that needed its retry is named as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: { launchOptions: quickChromiumOptions, serviceWorkers: "block", actionTimeout: 15_000 },
});
