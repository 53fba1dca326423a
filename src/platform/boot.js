// Runs before anything is painted. It fetches the app for `running.js`, keeps taps that come
// before it, and speaks up when it cannot run.
// Browsers that are too old must get far enough to say so, which rules out `?.` and `??`.
(function () {
  const root = document.documentElement;
  const build = root.dataset.build;
  const framed = self !== top;
  const workers = ifAllowed(() => navigator.serviceWorker);
  const isCached = Boolean(workers && workers.controller);
  const LONGEST_PRESS_MS = 500;
  /** A cached app is seldom later than this, unless the browser has erased part of it. */
  const LONGEST_BLANK_MS = 500;
  const SAVED_GAMES = ["nim2.games", "nim.games"];
  const LANGUAGE_KEY = "nim.language";
  /** A module that only names a reference type, the newest WebAssembly feature that Nim needs. */
  const NEWEST_FEATURE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 111];

  /** @type {Map<string, HTMLElement>} */
  const notices = new Map();
  /** @type {Early} */
  const early = { focus: "", taps: [] };
  /** @type {MessageEvent[]} What the worker says before `later.js` listens. */
  const unheard = [];
  /** @type {(event: MessageEvent) => unknown} */
  let hear = (event) => unheard.push(event);
  let pressEnded = Promise.resolve();

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  addMissingSlash();
  const home = new URL(root.dataset.home || "", location.href).href;
  const languages = (root.dataset.languages || "").split(";").map((entry) => {
    const [folder, tag, direction, name] = entry.split(",");
    return { folder, tag, direction, name };
  });
  const [english] = languages;
  let language = chooseLanguage();
  /** The root's page is in English, and a visitor of another language must not see its words. */
  const isForeign = !root.dataset.folder && language !== english;

  /**
   * In a sandbox, or where storage is blocked, even to ask throws.
   * @template Answer
   * @param {() => Answer} ask
   */
  function ifAllowed(ask) {
    try {
      return ask();
    } catch {
      return null;
    }
  }

  /** @param {string} key */
  function stored(key) {
    return framed ? null : ifAllowed(() => localStorage.getItem(key));
  }

  /** The first HTML holds the default board, which would be the wrong one for a link or a save. */
  function wantsAnotherGame() {
    const hasSettings = /^settings /m.test(stored("nim2.preferences") || "");
    return location.hash.length > 1 || location.search.length > 1 || hasSettings || SAVED_GAMES.some((key) => stored(key) !== null);
  }

  /** The folder's language, or else the one chosen before, or else the browser's first that Nim has. */
  function chooseLanguage() {
    const named = root.dataset.folder || stored(LANGUAGE_KEY);
    /** @param {string} wanted Another region will do, but not another script. */
    const nearest = (wanted) =>
      languages.find(({ tag }) => {
        const [base, detail = ""] = tag.split("-");
        return base === wanted.split("-")[0] && (detail.length !== 4 || ifAllowed(() => new Intl.Locale(wanted).maximize().script) === detail);
      });
    return languages.find(({ folder }) => folder === named) || navigator.languages.map(nearest).find(Boolean) || english;
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   */
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

  /** @param {string} text one of the builder's slots, which it fills from `words.rs` */
  const say = (text) => (self.nimLanguage && self.nimLanguage.translate(text, 1)) || text;

  /**
   * @param {string} text
   * @param {HTMLElement} action
   */
  function notify(text, action) {
    if (notices.has(text)) return;
    const notice = element("div", { className: "alert" });
    notice.setAttribute("role", "alert");
    notice.append(element("p", { textContent: text }), action);
    notices.set(text, notice);
    parsed.then(() => /** @type {HTMLElement} */ (document.getElementById("notices")).append(notice));
  }

  /** @param {string} text */
  function withdraw(text) {
    const notice = notices.get(text);
    if (notice) notice.remove();
  }

  /** @param {string} text */
  function fail(text) {
    const { href } = location;
    const reload = element("button", { textContent: say("%RELOAD%"), onclick: () => location.reload() });
    const link = element("a", { textContent: say("%OPEN_GAME%").replace("{address}", () => href), href, target: "_blank" });
    notify(text, framed ? link : reload);
  }

  /** @param {string} text */
  function breakDown(text) {
    root.classList.add("broken");
    fail(say(text));
  }

  /** @param {boolean} isAnyMissed */
  function reportParts(isAnyMissed) {
    const text = say("%CANNOT_LOAD%");
    if (isAnyMissed) return fail(text);
    withdraw(text);
    notices.delete(text);
  }

  function whyNotStarted() {
    if (!self.WebAssembly) return "%NO_WASM%";
    return WebAssembly.validate(new Uint8Array(NEWEST_FEATURE)) ? "%CANNOT_LOAD%" : "%TOO_OLD%";
  }

  /** Some hosts answer `/nim` with the page and no redirect, so its files would be sought in `/`. */
  function addMissingSlash() {
    const { pathname, search, hash } = location;
    if (!/(\/|\/index|\.html?)$/.test(pathname)) history.replaceState(null, "", `${pathname}/${search}${hash}`);
  }

  /** Each has a stamp of its contents before the point. Other scripts add those that they know. */
  const names = "%NAMES%".split(" ");
  /** @param {string} file */
  const addressOf = (file) => home + names.find((name) => name.replace(/-\w+\./, ".") === file);

  /**
   * Only a host that names the type lets WebAssembly be compiled as it arrives.
   * @param {Response} response
   */
  const compile = (response) =>
    response.headers.get("content-type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : response.arrayBuffer().then(WebAssembly.compile);

  /** @param {string} file */
  async function addStyle(file) {
    await parsed;
    await new Promise((onload, onerror) => {
      document.head.append(element("link", { rel: "stylesheet", href: addressOf(file), onload, onerror }));
    });
  }

  const languagePage = () => ({ home, key: LANGUAGE_KEY, languages, language, say, element });

  /** @param {Promise<Glue>} imported */
  async function addFirstWords(imported) {
    if (language === english) return;
    try {
      await import(addressOf(`${language.folder}/words.js`));
    } catch (error) {
      if (!isForeign) throw error;
      // The root's page is whole without them, and may be all that is kept offline.
      language = english;
      root.dir = english.direction;
      return;
    }
    await parsed;
    if (isForeign) (await imported).moveToFolder(languagePage());
  }

  async function start() {
    const program = fetch(addressOf("nim.wasm"));
    // Over a network the small files are asked for second, off the way to the first paint.
    if (!isCached) await program;
    /** @type {Promise<Glue>} */
    const imported = import(addressOf("nim.js"));
    const spoken = addFirstWords(imported).then(languagePage);
    const ready = Promise.all([program.then(compile), addStyle("nim.css"), spoken]).then(([module]) => module);
    /** @type {Boot} */
    const boot = {
      build,
      framed,
      home,
      names,
      addressOf,
      news: (listener) => {
        hear = listener;
        unheard.forEach(hear);
      },
      compile,
      addStyle,
      program: ready,
      spoken,
      pressEnded: () => pressEnded,
      early,
      stopKeeping: () => keeping.abort(),
      notices: {
        once: (text) => notify(text, element("button", { textContent: say("%OK%"), onclick: () => withdraw(text) })),
        show: notify,
        offerReload: fail,
        missing: reportParts,
        broken: () => breakDown("%PANIC%"),
      },
    };
    await Promise.all([ready, imported.then((glue) => glue.run(glue, boot))]);
  }

  /** @param {MouseEvent} event */
  function keepEarlyTap({ target }) {
    const control = target instanceof Element && target.closest("#app :is(button, input)");
    if (!control) return;
    early.taps.push(control.id);
    if (!control.matches(".heap")) return;
    for (const heap of document.querySelectorAll(".heap")) heap.setAttribute("aria-pressed", `${heap === control}`);
  }

  /** A press that straddled the swap to the live board would make no click, so the swap waits. */
  function holdSwap() {
    pressEnded = new Promise((resolve) => {
      addEventListener("click", () => resolve(), { once: true });
      setTimeout(resolve, LONGEST_PRESS_MS);
    });
  }

  /** @param {FocusEvent} event */
  function keepEarlyFocus({ target }) {
    if (target instanceof Element) early.focus = target.id;
  }

  const keeping = new AbortController();
  const { signal } = keeping;
  addEventListener("click", keepEarlyTap, { signal });
  addEventListener("pointerdown", holdSwap, { signal });
  addEventListener("focusin", keepEarlyFocus, { signal });
  addEventListener("hashchange", () => root.classList.add("waiting"), { signal });

  start().catch(() => breakDown(whyNotStarted()));
  root.classList.toggle("waiting", wantsAnotherGame());
  root.classList.toggle("framed", framed);
  root.classList.toggle("foreign", isForeign);
  root.classList.toggle("cached", isCached);
  root.classList.add("opening");
  root.dir = language.direction;
  if (isForeign) document.title = "";
  parsed.then(() => requestAnimationFrame(() => setTimeout(() => root.classList.remove("opening"))));
  if (isCached) setTimeout(() => root.classList.remove("cached"), LONGEST_BLANK_MS);
  if (workers) workers.onmessage = (event) => hear(event);
})();
