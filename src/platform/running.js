// Runs the app, and serves it for as long as the page lives. `page.rs` is the other side.
// The builder adds this to wasm-bindgen's glue, since the first paint needs none of it.

/**
 * @param {Glue} glue
 * @param {Boot} boot
 */
export function run(glue, boot) {
  /** All that the first move does not need waits this long, so that it is not in the way. */
  const [MENU_DELAY_MS, REST_DELAY_MS] = [300, 700];
  const { build, framed, home, addressOf, compile, early, notices } = boot;
  const root = document.documentElement;
  boot.names.push(..."%NAMES%".split(" "));
  const linkBase = `${home}${location.pathname.split("/").pop()}#`;

  /** @param {string} file */
  async function addWords(file) {
    const { languages, language } = await boot.spoken;
    if (language === languages[0] || !self.nimLanguage) return;
    boot.names.push(...self.nimLanguage.files.split(" "));
    self.nimLanguage.learn(await (await fetch(addressOf(`${language.folder}/${file}`))).json());
  }

  /** @param {unknown} error */
  function reportPanic(error) {
    if (error instanceof WebAssembly.RuntimeError) notices.broken();
  }

  /** @param {LanguagePage} page */
  async function goOn(page) {
    /** @type {Later} */
    const later = await import(addressOf("later.js"));
    later.drawLanguageMenu(page, glue);
    if (build === "dev") return;
    setTimeout(() => later.fetchTheRest(boot, parts.linkAll).catch(() => {}), REST_DELAY_MS);
    later.followNews(boot, page);
  }

  /** @param {LanguagePage} page */
  function serve(page) {
    self.nimPage = {
      started() {
        boot.stopKeeping();
        root.classList.remove("waiting", "opening", "foreign", "cached");
        // The first move need not wait for the footer, which is shown with its menu.
        setTimeout(() => goOn(page).catch(() => {}), MENU_DELAY_MS);
        document.getElementById(early.focus)?.focus({ preventScroll: true });
        queueMicrotask(() => early.taps.forEach((id) => document.getElementById(id)?.click()));
      },
      notifyOnce: notices.once,
      wantPart: parts.want,
      isFramed: () => framed,
      linkBase: () => linkBase,
      startWorker: (file) => new Worker(addressOf(file), { type: "module" }),
    };
  }

  const running = Promise.all([boot.program, boot.spoken]).then(async ([module, page]) => {
    await boot.pressEnded();
    glue.finishSwitch();
    serve(page);
    return glue.default(module);
  });
  const parts = glue.lazyParts({
    compile: (file) => fetch(addressOf(file)).then(compile),
    addStyle: boot.addStyle,
    addWords,
    running,
    report: notices.missing,
  });
  // A link to a screen need not wait for the app to ask, if its part has the screen's name.
  if (location.hash.startsWith("#/")) parts.linkAhead(location.hash.split("/")[1]);
  addEventListener("error", ({ error }) => reportPanic(error));
  addEventListener("unhandledrejection", ({ reason }) => reportPanic(reason));
  return running;
}
