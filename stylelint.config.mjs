// This file configures Stylelint, which holds the style sheets to the browsers that package.json lists.

// A browser that lacks these features ignores them, and loses nothing that a player needs.
const OPTIONAL_FEATURES = ["css-focus-visible", "css-overscroll-behavior", "css-scrollbar", "css3-cursors-grab"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true, ignore: OPTIONAL_FEATURES }],
    // The plugin's data omits these features, each of which is newer than Chromium 89 or iOS 15.0.
    "property-disallowed-list": ["rotate", "scale", "translate", "text-wrap", "field-sizing", /^(anchor|position-a|view-trans)/],
    "function-disallowed-list": ["color-mix", "light-dark", "oklch", "oklab", "round", "mod", "sin", "cos"],
    "unit-disallowed-list": ["lh", "rlh"],
    "selector-pseudo-class-disallowed-list": ["has", "modal", "popover-open", "user-invalid"],
    "at-rule-disallowed-list": ["container", "layer", "property", "scope", "starting-style"],
  },
};
