// How the product answers clicks, and what it holds on to.
import { Finger } from "../../../tests/support/finger.js";
import { Player } from "../../../tests/support/player.js";
import { openTab, reportAfter, withPhone } from "./phone.js";

/** A finger stays down about this long, and the press is painted meanwhile. */
const PRESS_MS = 100;

async function openGame(phone, host, fragment, options) {
  const tab = await openTab(phone, options);
  await tab.page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...given) => {
      const instance = await instantiate(...given);
      self.wasmMemory ??= instance.exports.memory;
      return instance;
    };
  });
  const nim = new Player(tab.page, host.url);
  await nim.open(fragment);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  return { nim, ...tab };
}

/** Milliseconds from a real click to the paint that follows it. */
async function timeClick(page, control) {
  await control.hover();
  await page.evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    await self.nextPaint();
    const time = async ({ timeStamp }) => console.info((await self.nextPaint()) - timeStamp);
    addEventListener("click", time, { once: true, capture: true });
  });
  await page.mouse.down();
  await page.waitForTimeout(PRESS_MS);
  return reportAfter(page, () => page.mouse.up());
}

/** The same measurement on a button that only counts its clicks: what the browser itself takes. */
export function measureBareClicks(browser, rounds) {
  return withPhone(browser, async (phone) => {
    const { page } = await openTab(phone, { throttled: true });
    await page.goto('data:text/html,<meta name="viewport" content="width=device-width"><button onclick="this.textContent++">0</button>');
    const times = [];
    for (let round = 0; round < rounds; round++) times.push(await timeClick(page, page.getByRole("button")));
    return times;
  });
}

/** Times the three kinds of click in a game between friends: a heap, a count, and Undo. */
export function measureClicks(browser, host, { link, throttled, rounds }) {
  return withPhone(browser, async (phone) => {
    const { nim, page } = await openGame(phone, host, `${link}&vs=friend`, { throttled });
    const times = { heap: [], take: [], undo: [] };
    for (let round = 0; round < rounds; round++) {
      times.heap.push(await timeClick(page, nim.heap("ABC"[round % 3])));
      const isTyped = await nim.number("How many").isVisible();
      if (isTyped) await nim.number("How many").fill("1809");
      times.take.push(await timeClick(page, nim.button(isTyped ? "Take" : "Take 2")));
      times.undo.push(await timeClick(page, nim.button("Undo")));
    }
    return times;
  });
}

/** Runs in the page: until the finger lifts, notes when each frame began, and how often the lit count changed. */
function watchSweep() {
  const frames = [];
  let [changes, lit, isDown] = [0, 0, true];
  const going = document.getElementsByClassName("going");
  requestAnimationFrame(function note(time) {
    frames.push(time);
    if (going.length !== lit) [changes, lit] = [changes + 1, going.length];
    if (isDown) requestAnimationFrame(note);
    else console.info(JSON.stringify({ frames, changes }));
  });
  addEventListener("pointerup", () => (isDown = false), { once: true });
}

/** Frames a second on the slowed phone, while a finger sweeps a heap of 20 to and fro at a match a frame. */
export function measureSweep(browser, host, { link, rounds }) {
  return withPhone(browser, async (phone) => {
    const { nim, page, devtools } = await openGame(phone, host, `heaps=20-13-7&vs=friend&${link}`, { throttled: true });
    const finger = await Finger.on(page, devtools);
    const [left, right] = [await finger.pointOf("A1"), await finger.pointOf("A20")];
    const rates = [];
    for (let round = 0; round < rounds; round++) {
      await finger.down(left);
      await finger.slideBy(30, 0);
      await page.evaluate(watchSweep);
      for (const end of [right, left, right]) await finger.slideTo(end, 19);
      const { frames, changes } = await reportAfter(page, finger.up);
      if (changes < 19) throw new Error(`The sweep lit only ${changes} counts`);
      rates.push((1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]));
      await nim.hasHeaps("0-13-7");
      await nim.press("Undo");
      // With the table on, reaching Undo scrolls the board away from the finger.
      await page.evaluate(() => scrollTo(0, 0));
    }
    return rates;
  });
}

/** Milliseconds from a change in the solver's Heaps field until its answer and table are laid out, unthrottled. */
export function measureSolver(browser, host, { boards, rounds }) {
  return withPhone(browser, async (phone) => {
    const { nim } = await openGame(phone, host, "/solve", { throttled: false });
    const times = [];
    for (let round = 0; round < rounds; round++) {
      const board = boards[round % boards.length];
      const time = await nim.field("Heaps").evaluate(async (field, heaps) => {
        await self.nextPaint();
        const start = performance.now();
        field.value = heaps;
        field.dispatchEvent(new Event("input", { bubbles: true }));
        await scheduler.postTask(() => {}, { priority: "user-blocking" });
        const sum = heaps.split("-").reduce((sum, size) => sum ^ size, 0);
        const isAnswered = document.querySelector(`main:has([data-nim-sum="${sum}"]) .answer[data-outlook=${sum ? "winning" : "losing"}]`);
        // Reading a size lays the page out.
        return isAnswered?.offsetHeight ? performance.now() - start : NaN;
      }, board);
      if (Number.isNaN(time)) throw new Error(`The solver had not answered ${board}`);
      await nim.hasHeaps(board);
      times.push(time);
    }
    return times;
  });
}

/** Runs in the page: whole games from 3-4-5, each with its result card. */
async function playGames(count) {
  const presses = ["heap-A", "count-3", "heap-B", "count-4", "heap-C", "count-5", "new-game"];
  for (let game = 0; game < count; game++) {
    for (const id of presses) {
      if (id === "new-game" && !document.querySelector("[data-winner]")) throw new Error("A game did not end");
      document.getElementById(id).click();
      await scheduler.postTask(() => {});
    }
  }
}

/** What the page holds after 10 games and after 1,000, with the table on. */
export function measureGrowth(browser, host) {
  return withPhone(browser, async (phone) => {
    const { nim, page, devtools } = await openGame(phone, host, "vs=friend&binary=on", { throttled: false });
    async function heldAfter(more) {
      await page.evaluate(playGames, more);
      await nim.hasHeaps("3-4-5");
      await page.evaluate(() => self.nextPaint());
      for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      const { nodes } = await devtools.send("Memory.getDOMCounters");
      return { script: usedSize, wasm: await page.evaluate(() => self.wasmMemory.buffer.byteLength), nodes };
    }
    return { early: await heldAfter(10), late: await heldAfter(990) };
  });
}

/** Runs in the page: notes how long each timer runs. The computer moves in one, and tables are built in them. */
function timeTimers() {
  const schedule = setTimeout;
  self.timers = [];
  self.setTimeout = (run, delay) =>
    schedule(() => {
      const start = performance.now();
      run();
      self.timers.push(performance.now() - start);
    }, delay);
}

/** The longest timer, unthrottled, from opening a link to Hard's first move in it. */
export function measureHard(browser, host, link) {
  return withPhone(browser, async (phone) => {
    await phone.addInitScript(timeTimers);
    const { nim, page } = await openGame(phone, host, `${link}&vs=hard&first=computer`, { throttled: false });
    // A long octal code's first table takes many slices.
    await nim.board.and(page.locator(":not([data-turn=computer])")).waitFor({ timeout: 120_000 });
    return page.evaluate(() => Math.max(...self.timers));
  });
}
