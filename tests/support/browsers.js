import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The full path of the first of these programs that is on the PATH. */
export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** With no Chromium named or found, Playwright uses its own. */
export const chromiumOptions = {
  executablePath: process.env.NIM_CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ],
};

/** The headless shell opens no window for each test, which halves their time. */
export const quickChromiumOptions = {
  ...chromiumOptions,
  executablePath: process.env.NIM_CHROMIUM ?? onPath("chromium-headless-shell") ?? chromiumOptions.executablePath,
};
