// The Language menu. The builder fills its slots from `words.rs`.

/**
 * @param {LanguagePage} page
 * @param {string} folder
 * @param {Glue} glue
 */
async function switchTo(page, folder, { screenAt, withStorage, SWITCH_KEY }) {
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
 * @param {Glue} glue
 */
export function drawLanguageMenu(page, glue) {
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
    switchTo(page, menu.value, glue).catch(() => {
      menu.value = language.folder;
      menu.after(failure);
    });

  const note = element("details", {});
  const text = say("%HOW_TO_CORRECT%").replace("{file}", `locales/${language.folder}.po`);
  note.append(element("summary", { textContent: say("%UNCHECKED%") }), element("p", { textContent: text }));
  document.getElementById("language-menu")?.append(menu, ...(english.selected ? [] : [note]));
  if (glue.hasSwitched) menu.focus({ preventScroll: true });
}
