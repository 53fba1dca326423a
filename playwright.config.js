import { defineConfig } from "@playwright/test";
import { quickChromiumOptions } from "./tests/support/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: { launchOptions: quickChromiumOptions, serviceWorkers: "block", actionTimeout: 15_000 },
});
