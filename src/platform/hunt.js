// A worker that hunts for one octal game's period. `hunt.rs` is the other side.
// The builder adds this to wasm-bindgen's glue for `crates/worker`.
/* global Hunt, initSync */

/** `hunt.rs` counts on this length. */
const SLICE_MS = 100;
/** Splits tried between looks at the clock: a few milliseconds' worth. */
const EFFORT = 4_000_000;

/** @type {Promise<Hunt> | undefined} */
let started;

/** @param {string} code */
async function startHunt(code) {
  const response = await fetch(import.meta.url.replace(/js$/, "wasm"));
  initSync({ module: await WebAssembly.compile(await response.arrayBuffer()) });
  return new Hunt(code);
}

/** @param {Hunt} hunt */
function doSlice(hunt) {
  const end = performance.now() + SLICE_MS;
  let isOver = false;
  while (!isOver && performance.now() < end) isOver = hunt.advance(EFFORT);
  return [Number(isOver), ...hunt.findings()].join(" ");
}

// Each message names the code and asks for one more slice. An empty answer is a failure.
self.onmessage = async ({ data: code }) => {
  started ??= startHunt(code);
  self.postMessage(await started.then(doSlice).catch(() => ""));
};
