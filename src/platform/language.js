// Holds the words of a language other than English. The builder adds the first of them, and
// `boot.js` runs the result before the app starts. `language.rs` is the other side.
(() => {
  /** A catalogue lists a message's forms in this order. */
  const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];

  /** @type {Map<string, string[]>} */
  const messages = new Map();
  /** @type {string} */
  let spoken;
  /** @type {(count: number) => number} */
  let formFor;

  /**
   * Keeps a heap's letter or a number from changing places with the words around it.
   * @param {string} text
   */
  const isolated = (text) => (document.dir === "rtl" ? `\u2068${text}\u2069` : text);

  /**
   * A table names each message by the FNV-1a hash of its English, which the app holds already.
   * @param {string} source
   */
  function keyOf(source) {
    let hash = 0x811c9dc5;
    for (let at = 0; at < source.length; at++) hash = Math.imul(hash ^ source.charCodeAt(at), 0x1000193);
    return String(hash >>> 0);
  }

  self.nimLanguage = {
    keyOf,
    files: "%NAMES%",
    speak(tag) {
      const rules = new Intl.PluralRules(tag);
      /** @type {string[]} */
      const own = rules.resolvedOptions().pluralCategories;
      const used = CATEGORIES.filter((category) => own.includes(category));
      spoken = tag;
      formFor = (count) => used.indexOf(rules.select(count));
    },
    learn(table) {
      for (const [key, forms] of Object.entries(table)) messages.set(key, forms);
    },
    translate(source, count) {
      const forms = messages.get(keyOf(source));
      // A catalogue leaves out the forms for fractions and for millions, which come last.
      return forms && forms[forms.length > 1 ? Math.min(formFor(count), forms.length - 1) : 0];
    },
    list: (lines, type) => new Intl.ListFormat(spoken, { type }).format(lines.split("\n").filter(Boolean).map(isolated)),
  };
})();
