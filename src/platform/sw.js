// Keeps one whole build for offline use. Code and styles carry their build in their names,
// so a page can only ever get the files of the build that it came from.
const BUILD = "%BUILD%";
const FILES = "%FILES%".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Several copies of the game may share an origin, and with it the list of caches.
const prefix = `nim ${home} `;

/** Fails unless every file arrives, which leaves the build before it in charge. */
async function download() {
  const page = await fetch(home, { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !html.includes(BUILD)) throw new Error("The host is between two builds.");
  const cache = await caches.open(prefix + BUILD);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: file.includes(BUILD) ? "default" : "no-cache" })));
  await cache.put(home, new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

/** An open tab may still want the second file of an older build, so those wait until none is. */
async function dropOlderBuilds() {
  const tabs = await worker.clients.matchAll();
  if (tabs.length > 1 || worker.registration.installing) return;
  const names = await caches.keys();
  const older = names.slice(0, Math.max(0, names.indexOf(prefix + BUILD)));
  await Promise.all(older.filter((name) => name.startsWith(prefix)).map((name) => caches.delete(name)));
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  const isPage = request.mode === "navigate" && [home, `${home}index.html`].includes(address);
  if (isPage && request.destination === "document") event.waitUntil(dropOlderBuilds());
  const own = await caches.match(isPage ? home : address, { cacheName: prefix + BUILD, ignoreVary: true });
  return own ?? (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(home)) event.respondWith(answer(event));
});
