// What the first move does not need of the page: the offline copy, and news of the site.
// The builder adds `menu.js` to this, and fills its slots from `words.rs`.

/** A tab may stay open for days, and a browser looks for a new build only when a page loads. */
const LOOK_AGAIN_MS = 3_600_000;

/**
 * Fetches all that is left, and then has the worker keep it. That comes second, so that it finds
 * everything in the browser's cache.
 * @param {Boot} boot
 * @param {() => Promise<void>} linkAll
 */
export async function fetchTheRest({ build, framed, home }, linkAll) {
  const workers = !framed && navigator.serviceWorker;
  // Any later, this could wake an old worker just as it makes way for a new one, and stall that.
  const controller = workers && workers.controller;
  if (controller) [build, location.href].forEach((news) => controller.postMessage(news));
  if (/** @type {{ connection?: { saveData: boolean } }} */ (navigator).connection?.saveData && !controller) return;
  await linkAll();
  if (!workers) return;
  const registration = await workers.register(`${home}sw.js`);
  const look = () => document.hidden || registration?.update().catch(() => {});
  setInterval(look, LOOK_AGAIN_MS);
  addEventListener("visibilitychange", look);
  // It keeps a language only once a page has named it.
  const { active } = await workers.ready;
  if (!controller) active?.postMessage(location.href);
}

/**
 * Tells of a new build, and of a site that has moved.
 * @param {Boot} boot
 * @param {LanguagePage} page
 */
export function followNews({ build, framed, notices, news }, { say, element }) {
  const workers = !framed && navigator.serviceWorker;
  if (!workers) return;
  const leave = () => workers.controller?.postMessage("leave");
  workers.addEventListener("controllerchange", () => workers.controller?.postMessage("which build"));
  addEventListener("nimleave", leave);
  news(({ data }) => {
    if (data === "left") return location.reload();
    if (data === "moved" && !Object.keys(localStorage).some((key) => /^nim(\d\.|\.(games|progress))/.test(key))) return leave();
    if (data === "moved") return notices.show(say("%MOVED%"), element("a", { textContent: say("%TAKE_ALONG%"), href: "#/move", className: "button" }));
    if (data !== build) notices.offerReload(say("%NEW_BUILD%"));
  });
}
