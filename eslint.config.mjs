// This file configures ESLint, which also holds the served scripts to the browsers that package.json lists.

import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";

const SERVED_FILES = ["static/js/**"];
const ARRAY_METHODS = ["every", "filter", "find", "flatmap", "foreach", "map", "reduce", "some"];
const CLASS_FEATURES = ["fields", "instance-fields", "private-fields", "private-methods"];
const TRANSFORMS = "/^(translate|rotate|scale)$/";

export default [
  { ignores: ["static/vendor/"] },
  js.configs.recommended,
  {
    languageOptions: {
      ecmaVersion: 2022,
      globals: { ...globals.browser, htmx: "readonly", Idiomorph: "readonly" },
    },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines": ["error", 160],
      // These properties parse HTML, and a user's text must stay text.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
  // The served scripts must run in Chromium 89 and iOS 15.0.
  { files: SERVED_FILES, ...compat.configs["flat/recommended"] },
  { files: SERVED_FILES, ...es.configs["flat/restrict-to-es2021"] },
  {
    files: SERVED_FILES,
    settings: {
      // Without aggressive mode, the plugin finds a method such as .at() only on an array literal.
      "es-x": { aggressive: true },
      // The scripts detect each of these features, and work without them.
      polyfills: ["navigator.wakeLock", "document.fullscreenEnabled", "screen.orientation"],
    },
    rules: {
      // Both browsers have class fields. The iterator helpers share their names with old array methods.
      ...Object.fromEntries(CLASS_FEATURES.map((name) => [`es-x/no-class-${name}`, "off"])),
      ...Object.fromEntries(ARRAY_METHODS.map((name) => [`es-x/no-iterator-prototype-${name}`, "off"])),
      "no-restricted-syntax": [
        "error",
        { selector: "MemberExpression[property.name=/^(requestSubmit|checkVisibility|showPopover|inert)$/]", message: "iOS 15.0 lacks this." },
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "iOS has lookbehind only from 16.4." },
        { selector: ":matches(Literal[value=/:has\\(/], TemplateElement[value.raw=/:has\\(/])", message: "Add a row to has-polyfill.js." },
        { selector: `:matches(Property[key.name=${TRANSFORMS}][shorthand=false], MemberExpression[object.property.name=style][property.name=${TRANSFORMS}])`, message: "Use transform." },
      ],
    },
  },
  {
    files: ["static/js/browser-check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  { files: ["static/js/app/worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
];
