// Does one long job at a time, a slice for each message. `worker.rs` is the other side.
// The builder adds this to wasm-bindgen's glue for `crates/worker`.
/* global Job, initSync */

/** `worker.rs` counts on this length. */
const SLICE_MS = 100;
/** Steps between looks at the clock: a few milliseconds' worth. */
const EFFORT = 4_000_000;

/** @type {Promise<Job> | undefined} */
let started;

/** @param {string} request */
async function startJob(request) {
  const response = await fetch(new URL("%NAMES%", import.meta.url));
  initSync({ module: await WebAssembly.compile(await response.arrayBuffer()) });
  return new Job(request);
}

/** @param {Job} job */
function doSlice(job) {
  const end = performance.now() + SLICE_MS;
  let isOver = false;
  while (!isOver && performance.now() < end) isOver = job.advance(EFFORT);
  return `${Number(isOver)} ${job.findings()}`;
}

// Each message names the job and asks for one more slice. An empty answer is a failure.
self.onmessage = async ({ data: request }) => {
  started ??= startJob(request);
  self.postMessage(await started.then(doSlice).catch(() => ""));
};
