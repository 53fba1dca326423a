/** The files that each lazy part needs, as the builder has listed them in the app's script. */
export function partsOf(host) {
  const [, script] = [...host.files].find(([name]) => /^nim-\w+\.js$/.test(name));
  const [, listed] = /"(\w+,[\w.-]+\.wasm[^"]*)"/.exec(script);
  return new Map(listed.split(" ").map((entry) => entry.split(",")).map(([part, ...files]) => [part, files]));
}
