// The Language menu, and the move from one language's folder to another's.
// The builder adds this to wasm-bindgen's glue, and fills its slots from `words.rs`.

/** Holds the history's state, which names the game, while the next page loads. */
const SWITCH_KEY = "nim.switch";

/**
 * Whether storage allowed it.
 * @param {() => void} use
 */
function withStorage(use) {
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
const screenAt = (page, place) => page.home + place + (location.pathname.endsWith("/") ? "" : "index.html") + location.search + location.hash;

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

let hasSwitched = false;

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

/**
 * @param {LanguagePage} page
 * @param {string} folder
 */
async function switchTo(page, folder) {
  const isRoot = folder === page.languages[0].folder;
  // Without this, a language that is not kept offline would end in the browser's error page.
  if (!(await fetch(screenAt(page, isRoot ? "" : `${folder}/`))).ok) throw new Error();
  const isRemembered = withStorage(() => localStorage.setItem(page.key, folder));
  withStorage(() => sessionStorage.setItem(SWITCH_KEY, history.state ?? ""));
  location.replace(screenAt(page, isRoot && isRemembered ? "" : `${folder}/`));
}

/**
 * Fills the place that the footer leaves for it.
 * @param {LanguagePage} page
 */
export function drawLanguageMenu(page) {
  const { element, say, language } = page;
  const [english, ...others] = page.languages.map(({ folder, tag, name }) => element("option", { value: folder, lang: tag, textContent: name }));
  const translations = element("optgroup", { label: say("%UNCHECKED%") });
  const menu = element("select", { id: "language" });
  const failure = element("p", { className: "alert", textContent: say("%CANNOT_SWITCH%") });
  failure.setAttribute("role", "alert");
  translations.append(...others);
  menu.append(english, translations);
  menu.setAttribute("aria-label", say("%LANGUAGE%"));
  menu.value = language.folder;
  menu.onchange = () =>
    switchTo(page, menu.value).catch(() => {
      menu.value = language.folder;
      menu.after(failure);
    });

  const note = element("details", {});
  const text = say("%HOW_TO_CORRECT%").replace("{file}", `locales/${language.folder}.po`);
  note.append(element("summary", { textContent: say("%UNCHECKED%") }), element("p", { textContent: text }));
  document.getElementById("language-menu")?.append(menu, ...(english.selected ? [] : [note]));
  if (hasSwitched) menu.focus({ preventScroll: true });
}
