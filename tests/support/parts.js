import { release } from "./server.js";

/** The files of code that each lazy part needs, as the builder has listed them in the app's script. */
export function partsOf(host) {
  const [, script] = [...host.files].find(([name]) => /^nim-\w+\.js$/.test(name));
  const [, listed] = /"(\w+,(?:early|rest),[^"]*)"/.exec(script);
  const fileOf = (number) => [...host.files.keys()].find((name) => name.startsWith(`extras-${number}-`));
  return new Map(listed.split(" ").map((entry) => entry.split(",")).map(([part, , ...numbers]) => [part, numbers.map(fileOf)]));
}

/** Those of one part that none of the others needs. */
export function ownFiles(host, part, others) {
  const parts = partsOf(host);
  return parts.get(part).filter((file) => others.every((other) => !parts.get(other).includes(file)));
}

/** Waits until a page has fetched every part. A quiet network may only mean that it has not begun. */
export async function allFetched(page) {
  const files = [...release().keys()].filter((name) => name.startsWith("extras-"));
  const hasAll = (files) => files.every((file) => performance.getEntriesByType("resource").some(({ name }) => name.endsWith(file)));
  await page.waitForFunction(hasAll, files, { polling: 50 });
}
