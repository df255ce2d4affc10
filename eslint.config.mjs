import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["static/vendor/"] },
  js.configs.recommended,
  {
    languageOptions: {
      // What Safari 15 understands.
      ecmaVersion: 2022,
      globals: { ...globals.browser, htmx: "readonly", Idiomorph: "readonly" },
    },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines": ["error", 160],
      // What people type must stay text.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
  { files: ["static/js/app/worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
];
