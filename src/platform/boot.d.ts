/** What the app may ask of the page; `page.rs` and `split.js` call it. */
declare var nimPage: {
  started(): void;
  cannotLoad(): void;
  notifyOnce(text: string): void;
  isFramed(): boolean;
  compileExtras(): Promise<WebAssembly.Module>;
};

/** From wasm-bindgen's glue. Once the app runs, it returns the app's exports. */
declare function initSync(): WebAssembly.Exports;
