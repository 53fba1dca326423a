// How soon the product starts, beside two pages that do next to nothing.
import { randomBytes } from "node:crypto";
import { serve } from "../../../tests/support/server.js";
import { openTab, reportAfter, withPhone } from "./phone.js";

/** A new tab keeps the machine busy for a moment, which is no part of any page's cost. */
const SETTLE_MS = 1500;
const HEAD = '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';
const FETCH_THEN_BUTTON = `<body><script>
  fetch("ballast.bin").then((response) => response.arrayBuffer())
    .then(() => (document.body.innerHTML = "<button>Play</button>"))</script>`;

const baseline = (body) =>
  serve({ files: new Map([["index.html", Buffer.from(HEAD + body)], ["ballast.bin", randomBytes(100_000)]]) });

/** Runs in the page: reports its first paint, when `selector` is first painted, and all layout shift. */
async function watch(selector) {
  let shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value))).observe({ type: "layout-shift" });
  const painted = new Promise((seen) => {
    new PerformanceObserver((list) => list.getEntriesByName("first-contentful-paint").forEach(seen)).observe({ type: "paint" });
  });
  await new Promise((found) => {
    const look = () => document.querySelector(selector) && found();
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
  const ready = await self.nextPaint();
  await Promise.all([painted, self.nextPaint()]);
  console.info(JSON.stringify({ ready, painted: (await painted).startTime, shift }));
}

async function visit(phone, host, selector) {
  const { page } = await openTab(phone, { throttled: true });
  await page.addInitScript(watch, selector);
  await page.waitForTimeout(SETTLE_MS);
  host.sent.length = 0;
  const figures = await reportAfter(page, () => page.goto(host.url, { waitUntil: "commit" }));
  return { page, bytes: host.sent.reduce((sum, file) => sum + file.bytes, 0), ...figures };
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
