// A cheap phone on a slow line, as Chromium can imitate one.
const SCREEN = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
const LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const SLOWDOWN = 4;

/** Runs `use` with a new device that has nothing cached. */
export async function withPhone(browser, use) {
  const phone = await browser.newContext(SCREEN);
  try {
    return await use(phone);
  } finally {
    await phone.close();
  }
}

export async function openTab(phone, { throttled }) {
  const page = await phone.newPage();
  const devtools = await phone.newCDPSession(page);
  if (throttled) {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", LINE);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  }
  await page.addInitScript(() => {
    // An urgent task posted from a frame callback runs as soon as that frame has been painted.
    self.nextPaint = () =>
      new Promise((painted) => {
        requestAnimationFrame(() => scheduler.postTask(() => painted(performance.now()), { priority: "user-blocking" }));
      });
  });
  return { page, devtools };
}

/** Does something, and waits for the page to log its figures. Asking for them would slow it down. */
export async function reportAfter(page, act) {
  const [message] = await Promise.all([page.waitForEvent("console", (logged) => logged.type() === "info"), act()]);
  return JSON.parse(message.text());
}
