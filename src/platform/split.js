// Put into wasm-bindgen's glue in a release build. It loads the second WebAssembly file
// for `lazy.rs`, in place of the splitter's own loader, which insists on the wasm media type.
/* exported loadExtras */
/* global initSync */

/**
 * @param {number} callback where in the function table the Rust side waits
 * @param {number} context
 */
async function loadExtras(callback, context) {
  const shared = initSync();
  const loaded = await nimPage
    .compileExtras()
    .then((module) => WebAssembly.instantiate(module, { __wasm_split: shared }))
    .then(Boolean, () => false);
  /** @type {WebAssembly.Table} */ (shared.__indirect_function_table).get(callback)(context, loaded);
}
