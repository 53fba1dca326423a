// Keeps one whole build for offline use. Code and styles are named after their contents,
// so a page can only ever get the files that it was built with.
const BUILD = "%BUILD%";
const FILES = "%FILES%".split(" ");
/** What is in the folder of a language is kept only for those who have used that language. */
const FOLDERS = "%FOLDERS%".split(" ");
/** A debug site's worker is only there to take the place of an earlier one, and leave. */
const IS_DEBUG = !/^[0-9a-f]+$/.test(BUILD);
/** Asking the host, or looking through the whole cache, any sooner would hold up the visit's own files. */
const START_MS = 1500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Several copies of the game may share an origin, and with it the list of caches.
const prefix = `nim ${home} `;
const ownCache = prefix + BUILD;

/**
 * Where a file is kept. A folder's page is kept as the folder, however it is asked for.
 * @param {string} file
 */
const addressOf = (file) => new URL(file, home).href.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");

/** @param {string} html */
const releaseOf = (html) => html.match(/data-build="?([0-9a-f]{10})/)?.[1];

const cacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

/**
 * Many hosts answer for a missing file with a page of their own, and call it a success.
 * @param {string} file
 * @param {RequestCache} cache
 */
async function fetchExactly(file, cache) {
  const response = await fetch(addressOf(file), { cache });
  const body = await response.blob();
  const isRight = file.endsWith(".html") ? releaseOf(await body.text()) === BUILD : !body.type.startsWith("text/html");
  if (!response.ok || !isRight) throw new Error(`The host lacks this build's ${file}.`);
  // A new response forgets any redirect, with which it could not answer a visit.
  return new Response(body, { headers: { "content-type": response.headers.get("content-type") ?? "" } });
}

/**
 * Any copy of a file that is named after its contents will do: an older build's, or the browser's.
 * @param {string} file
 */
async function fetchFile(file) {
  const isStamped = /-[0-9a-f]{8}\./.test(file);
  const kept = isStamped && (await caches.match(addressOf(file)));
  return kept || fetchExactly(file, file.endsWith(".html") ? "no-cache" : "force-cache").catch(() => fetchExactly(file, "reload"));
}

/**
 * All files but those of the languages that this visitor has not used, in this build or an older.
 * @param {string} visited the address of a page in use
 */
async function wantedFiles(visited) {
  const used = await Promise.all(FOLDERS.map((folder) => visited.startsWith(`${home}${folder}/`) || caches.match(`${home}${folder}/`)));
  const unused = FOLDERS.filter((_, index) => !used[index]);
  return FILES.filter((file) => !unused.includes(file.split("/")[0]));
}

/** Fetches whatever the cache lacks, and keeps none of it unless all of it arrives. */
async function fillCache(visited = home) {
  const files = await wantedFiles(visited);
  const kept = await Promise.all(files.map((file) => caches.match(addressOf(file), { cacheName: ownCache })));
  const missing = files.filter((_, index) => !kept[index]);
  const responses = await Promise.all(missing.map(fetchFile));
  const cache = await caches.open(ownCache);
  await Promise.all(missing.map((file, index) => cache.put(addressOf(file), responses[index])));
}

async function leave() {
  await worker.registration.unregister();
  await Promise.all((await cacheNames()).map((name) => caches.delete(name)));
}

/**
 * Tells the visitor if the site has moved or gone, or another has its address. The copy stays until
 * they have taken their data. A host that is down has not said any of those.
 * @param {string} visitor the page that was just served from the cache
 */
async function checkHost(visitor) {
  await new Promise((started) => setTimeout(started, START_MS));
  const asked = await fetch(home, { cache: "no-cache", redirect: "manual" });
  // Only a redirect within the origin can be followed, and there the stored data follows too.
  const isRedirect = asked.type === "opaqueredirect";
  const response = isRedirect ? await fetch(home, { cache: "no-cache", mode: "same-origin" }).catch(() => asked) : asked;
  const release = response.url.startsWith(home) && releaseOf(await response.text());
  if (release === BUILD) return fillCache();
  if (response.ok ? release : !isRedirect && ![404, 410].includes(response.status)) return;
  (await worker.clients.get(visitor))?.postMessage("moved");
}

/**
 * An open tab may still want a part of an older build, so those wait until no such tab can be.
 * @param {ExtendableMessageEvent} event from a page that has started, with its build
 */
async function dropOlderBuilds({ data }) {
  if (data !== BUILD || (await worker.clients.matchAll()).length > 1) return;
  const names = await cacheNames();
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(ownCache))).map((name) => caches.delete(name)));
}

/** @param {FetchEvent} event */
async function answer(event) {
  const address = addressOf(event.request.url);
  const own = await caches.match(address, { cacheName: ownCache });
  if (event.request.mode === "navigate") {
    event.waitUntil(checkHost(own ? event.resultingClientId : "").catch(() => {}));
    return own ?? fetch(event.request);
  }
  return own ?? (await caches.match(address)) ?? fetch(event.request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil((IS_DEBUG ? Promise.resolve() : fillCache()).then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(IS_DEBUG ? leave() : worker.clients.claim()));
// A page that has started says its build, and then its address.
worker.addEventListener("message", (event) => {
  if (event.data === "which build") return event.source?.postMessage(BUILD);
  if (event.data === "leave") return event.waitUntil(leave().then(() => event.source?.postMessage("left")));
  const isInFolder = FOLDERS.some((folder) => event.data.startsWith(`${home}${folder}/`));
  event.waitUntil(isInFolder ? fillCache(event.data).catch(() => {}) : dropOlderBuilds(event));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(home)) event.respondWith(answer(event));
});
