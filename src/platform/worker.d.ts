// What wasm-bindgen's glue defines for `crates/worker`.
declare function initSync(options: { module: WebAssembly.Module }): unknown;

declare class Job {
  constructor(request: string);
  advance(effort: number): boolean;
  findings(): string;
}
