// A pseudo-language: English with its letters circled, so that any plain word has bypassed the catalogue.
import { readFileSync } from "node:fs";
import { keyOf, template } from "../../scripts/lib/locales.js";

const LANGUAGE = new URL("../../src/platform/language.js", import.meta.url);
export const MESSAGES = [...template().messages.values()];

/** A lone capital stays, as it may be a heap's letter. */
const WORDS = /[a-z]+|[A-Z]{2,}/g;
/** The same in every language: addresses, the names of records and files, the heaps after Z, typed coins and hand-ins. */
const NOT_WORDS = /https?:\S+|\bnim[.-][\w-]*\.[\w.]+|\bnim\.\w+|locales\/\S+|\bA[A-Z]\b|\b[HT]{2,}\b|\bNIM-W\d-[\dA-Z-]+/g;

const circle = (letter) => String.fromCharCode(letter.charCodeAt(0) + (letter < "a" ? 0x2475 : 0x246f));
const circled = (form) =>
  form.replace(/\{\w+\}|[^{]+/g, (part) => (part[0] === "{" ? part : part.replace(WORDS, (word) => [...word].map(circle).join(""))));

export const hasPlainWords = (text) => text.replace(NOT_WORDS, "").search(WORDS) >= 0;

/** Each message's forms, by its key. */
export function pseudoTable(messages = MESSAGES) {
  return Object.fromEntries(messages.map((entry) => [keyOf(entry), [entry.msgid, entry.msgid_plural].filter(Boolean).map(circled)]));
}

/** Makes every English page of this browser speak from a table, spelt as the builder would. */
export function speak(context, tag, table) {
  const marked = ([source, forms]) => {
    const names = [...new Set(source.match(/\{\w+\}/g))];
    const mark = (text) => names.reduce((text, name, index) => text.replaceAll(name, String.fromCharCode(0x10 + index)), text);
    return [mark(source), forms.map(mark)];
  };
  // The page's scripts ask by name, and the app by mark.
  const learnt = JSON.stringify([...Object.entries(table), ...Object.entries(table).map(marked)]);
  const keyed = `Object.fromEntries(${learnt}.map(([source, forms]) => [nimLanguage.keyOf(source), forms]))`;
  // Dates are spelt in the page's own language.
  const named = `addEventListener("DOMContentLoaded", () => (document.documentElement.lang = "${tag}"));`;
  return context.addInitScript(`${readFileSync(LANGUAGE, "utf8")}\nnimLanguage.speak("${tag}"); nimLanguage.learn(${keyed}); ${named}`);
}

/** Finds controls by their English names, circled or not, so that one bypass does not hide the next. */
export function inEitherLanguage(page) {
  const either = (name) => {
    const source = name.source ?? `^${name.replace(/[^\w\s]/g, "\\$&")}$`;
    return new RegExp(source.replace(/\\.|[a-z]/gi, (part) => (part[1] ? part : `[${part}${circle(part)}]`)));
  };
  return { getByRole: (role, { name } = {}) => page.getByRole(role, name && { name: either(name) }) };
}

/** Runs in the page. Calls `noteText` with all that is ever shown or read out, however briefly. */
export function watchTexts() {
  const SPOKEN = /^(aria-(label|description|valuetext|roledescription|placeholder)|title|alt|placeholder|label)$/;
  const seen = new Set();
  const everyNode = function* (root) {
    const walker = root.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) yield walker.currentNode;
  };
  const ownTexts = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.parentElement.matches("script, style, option[lang]") ? [] : [node.data];
    return [
      ...[...node.attributes].filter(({ name }) => SPOKEN.test(name)).map(({ value }) => value),
      ...["::before", "::after"].flatMap((side) => getComputedStyle(node, side).content.match(/^".*"$/) ?? []),
      ...(node.matches("[readonly], input:is([type=button], [type=submit])") ? [node.value] : []),
      ...(node.matches("meta:is([name$=description], [property$=title], [property$=description])") ? [node.content] : []),
    ];
  };
  self.textsIn = (root) => [...everyNode(root)].flatMap(ownTexts).map((text) => text.trim());

  // The first HTML is written at build time, in one language, and is checked on its own.
  addEventListener("DOMContentLoaded", () => {
    const prerendered = new Set(everyNode(document));
    const look = () => {
      for (const node of everyNode(document)) {
        for (const text of prerendered.has(node) ? [] : ownTexts(node)) {
          if (!seen.has(text)) self.noteText(text);
          seen.add(text);
        }
      }
    };
    // A field's value changes without a mutation.
    addEventListener("focusin", look);
    new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });
}
