// The built styles and scripts, against the oldest browsers that package.json and the README name.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import browserslist from "browserslist";
import { ESLint } from "eslint";
import compat from "eslint-plugin-compat";
import { browserslistToTargets, Features, transform } from "lightningcss";

/** The files of one type, and what the pages hold inline. */
function built(type, tag) {
  const files = readdirSync("dist", { recursive: true });
  const read = (ending) => files.filter((file) => file.endsWith(`.${ending}`)).map((file) => readFileSync(`dist/${file}`, "utf8"));
  const inline = (page) => [...page.matchAll(new RegExp(`<${tag}[^>]*>([^]*?)</${tag}>`, "g"))].map(([, text]) => text);
  return [...new Set([...read(type), ...read("html").flatMap(inline)])];
}

/** It adds these for any `color-scheme`, in case a sheet has `light-dark()`. */
const COLOUR_SCHEME_HELPER = /^\s*(--lightningcss-|:root \{|\}|@media \(prefers-color-scheme)|^$/;

/** What Lightning CSS has to add to a sheet before those browsers understand it. */
function lowered(sheet) {
  const lines = (options) => transform({ filename: "sheet.css", code: Buffer.from(sheet), ...options }).code.toString().split("\n");
  const written = new Set([...lines({}), ...lines({ include: Features.MediaQueries })]);
  return lines({ targets: browserslistToTargets(browserslist()) }).filter((line) => !written.has(line) && !COLOUR_SCHEME_HELPER.test(line));
}

// A failure to vibrate is caught.
const settings = { lintAllEsApis: true, polyfills: ["navigator.vibrate"] };
const eslint = new ESLint({
  overrideConfigFile: true,
  overrideConfig: [compat.configs["flat/recommended"], { languageOptions: { ecmaVersion: 2022 }, settings }],
});
const tooNew = async (script) => (await eslint.lintText(script))[0].messages.map(({ message }) => message);

test("the styles need nothing newer", () => {
  expect(lowered("a{mask:url(a.svg)}")).toHaveLength(1);
  expect(lowered("a{color:light-dark(red,blue)}")).not.toEqual([]);
  const sheets = built("css", "style");
  expect(sheets.length).toBeGreaterThan(3);
  expect(sheets.flatMap(lowered)).toEqual([]);
});

test("the scripts need nothing newer", async () => {
  expect(await tooNew("/a/v")).not.toEqual([]);
  expect(await tooNew("new CompressionStream('gzip')")).not.toEqual([]);
  const scripts = built("js", "script");
  expect(scripts.length).toBeGreaterThan(3);
  expect((await Promise.all(scripts.map(tooNew))).flat()).toEqual([]);
});
