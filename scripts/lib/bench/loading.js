// How soon the product starts, beside two pages that do next to nothing.
import { randomBytes } from "node:crypto";
import { serve } from "../../../tests/support/server.js";
import { openTab, withPhone } from "./phone.js";

/** A new tab keeps the machine busy for a moment, which is no part of any page's cost. */
const SETTLE_MS = 1500;
const HEAD = '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';
const FETCH_THEN_BUTTON = `<body><script>
  fetch("ballast.bin").then((response) => response.arrayBuffer())
    .then(() => (document.body.innerHTML = "<button>Play</button>"))</script>`;

const baseline = (body) =>
  serve({ files: new Map([["index.html", Buffer.from(HEAD + body)], ["ballast.bin", randomBytes(100_000)]]) });

/** Runs in the page: notes when `selector` is first painted, and all layout shift. */
function watch(selector) {
  self.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (self.shift += value))).observe({ type: "layout-shift" });
  self.firstPaint = new Promise((painted) => {
    new PerformanceObserver((list) => painted(list.getEntries()[0].startTime)).observe({ type: "paint" });
  });
  self.ready = new Promise((found) => {
    const look = () => document.querySelector(selector) && found();
    new MutationObserver(look).observe(document, { childList: true, subtree: true, attributes: true });
  }).then(() => self.nextPaint());
}

async function visit(phone, host, selector) {
  const { page } = await openTab(phone, { throttled: true });
  await page.addInitScript(watch, selector);
  await page.waitForTimeout(SETTLE_MS);
  host.sent.length = 0;
  await page.goto(host.url, { waitUntil: "commit" });
  const times = await page.evaluate(async () => ({ ready: await self.ready, painted: await self.firstPaint }));
  const bytes = host.sent.reduce((sum, file) => sum + file.bytes, 0);
  const shift = await page.evaluate(() => self.nextPaint().then(() => self.shift));
  return { page, bytes, shift, ...times };
}

async function visitTwice(phone, host) {
  const first = await visit(phone, host, "[data-heaps]");
  await first.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await first.page.close();
  return { first, second: await visit(phone, host, "[data-heaps]") };
}

/** Each round visits all three pages, so a busy machine slows them alike. */
export async function measureLoading(browser, product, rounds) {
  const [emptyHost, ballastHost] = await Promise.all([baseline("<p>Nim"), baseline(FETCH_THEN_BUTTON)]);
  const results = [];
  for (let round = 0; round < rounds; round++) {
    const empty = await withPhone(browser, (phone) => visit(phone, emptyHost, "p"));
    const ballast = await withPhone(browser, (phone) => visit(phone, ballastHost, "button"));
    results.push({ empty, ballast, ...(await withPhone(browser, (phone) => visitTwice(phone, product))) });
  }
  await Promise.all([emptyHost.close(), ballastHost.close()]);
  return results;
}
