// Runs the app, and serves it for as long as the page lives. `page.rs` is the other side.
// The builder adds this to wasm-bindgen's glue, since the first paint needs none of it.

/**
 * @param {Glue} glue
 * @param {Boot} boot
 */
export function run(glue, boot) {
  /** All that the first move does not need waits this long, so that it is not in the way. */
  const REST_DELAY_MS = 1000;
  const { build, framed, home, addressOf, compile, early, notices } = boot;
  const root = document.documentElement;
  const linkBase = `${home}${location.pathname.split("/").pop()}#`;

  /** @param {string} file */
  async function addWords(file) {
    const { languages, language } = await boot.spoken;
    if (language === languages[0] || !self.nimLanguage) return;
    self.nimLanguage.learn(await (await fetch(addressOf(`${language.folder}/${file}`))).json());
  }

  /** @param {unknown} error */
  function reportPanic(error) {
    if (error instanceof WebAssembly.RuntimeError) notices.broken();
  }

  /** The worker comes second, so that it finds the parts in the browser's cache. */
  async function fetchTheRest() {
    const workers = !framed && navigator.serviceWorker;
    // Any later, this could wake an old worker just as it makes way for a new one, and stall that.
    const controller = workers && workers.controller;
    if (controller) [build, location.href].forEach((news) => controller.postMessage(news));
    await parts.linkAll();
    if (!workers) return;
    await workers.register(`${home}sw.js`);
    // It keeps a language only once a page has named it.
    const { active } = await workers.ready;
    if (!controller) active?.postMessage(location.href);
  }

  /**
   * Such an observer first reports just after the next frame.
   * @param {() => void} task
   */
  function afterPaint(task) {
    new IntersectionObserver((_, observer) => {
      observer.disconnect();
      task();
    }).observe(root);
  }

  /** @param {LanguagePage} page */
  function serve(page) {
    self.nimPage = {
      started() {
        boot.stopKeeping();
        root.classList.remove("waiting", "opening", "foreign", "cached");
        // The first move need not wait for the footer, which is shown with its menu.
        afterPaint(() => glue.drawLanguageMenu(page));
        document.getElementById(early.focus)?.focus({ preventScroll: true });
        queueMicrotask(() => early.taps.forEach((id) => document.getElementById(id)?.click()));
        if (build !== "dev") setTimeout(() => fetchTheRest().catch(() => {}), REST_DELAY_MS);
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
    return glue.default({ module_or_path: module });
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
