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

  self.nimLanguage = {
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
      for (const [source, forms] of Object.entries(table)) messages.set(source, forms);
    },
    translate(source, count) {
      const forms = messages.get(source);
      // A catalogue leaves out the forms for fractions and for millions, which come last.
      return forms && forms[forms.length > 1 ? Math.min(formFor(count), forms.length - 1) : 0];
    },
    list: (lines, type) => new Intl.ListFormat(spoken, { type }).format(lines.split("\n").filter(Boolean).map(isolated)),
  };
})();
