// Every page loads this module, which confirms irreversible actions and runs the copy buttons.

import "./polyfills.js";
import "./has-polyfill.js";
import "./clipboard.js";

document.addEventListener(
  "submit",
  (event) => {
    const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
    if (question && !confirm(question)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  },
  { capture: true },
);
