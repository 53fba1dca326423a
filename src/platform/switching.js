// The move from one language's folder to another's. The builder adds this to wasm-bindgen's glue.

/** Holds the history's state, which names the game, while the next page loads. */
export const SWITCH_KEY = "nim.switch";

/**
 * Whether storage allowed it.
 * @param {() => void} use
 */
export function withStorage(use) {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}

/**
 * This very screen, in the folder of a language.
 * @param {LanguagePage} page
 * @param {string} place
 */
export const screenAt = (page, place) => page.home + place + (location.pathname.endsWith("/") ? "" : "index.html") + location.search + location.hash;

/**
 * Makes the root's page that of the visitor's language. A redirect would fetch a second page.
 * @param {LanguagePage} page
 */
export function moveToFolder(page) {
  /** @type {NodeListOf<HTMLLinkElement>} */
  const links = document.querySelectorAll("link[rel$=icon], link[rel=alternate]");
  for (const link of links) link.setAttribute("href", link.href);
  history.replaceState(history.state, "", screenAt(page, `${page.language.folder}/`));
  document.querySelector("link[rel=manifest]")?.setAttribute("href", "manifest.json");
  document.documentElement.lang = page.language.tag;
}

export let hasSwitched = false;

/** Takes up where the page in the last language left off. The app must not have started. */
export function finishSwitch() {
  withStorage(() => {
    const state = sessionStorage.getItem(SWITCH_KEY);
    if (state === null) return;
    sessionStorage.removeItem(SWITCH_KEY);
    history.replaceState(state || null, "");
    hasSwitched = true;
  });
}
