import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["src/**/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser } },
  },
  { files: ["src/platform/{later,menu,parts,running,switching,worker}.js"], languageOptions: { sourceType: "module" } },
  {
    // A browser that is too old for Nim must still read this far, to say so.
    files: ["src/platform/boot.js"],
    languageOptions: { ecmaVersion: 2020 },
    rules: { "no-restricted-syntax": ["error", "ChainExpression", "LogicalExpression[operator='??']"] },
  },
  {
    // These run in Node, and hand functions to the page.
    files: ["tests/**/*.js", "scripts/**/*.js", "*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
