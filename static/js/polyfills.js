// This module polyfills `SubmitEvent.submitter` and <dialog>, which iOS 15.0 to 15.3 lack.

if (!window.SubmitEvent || !("submitter" in SubmitEvent.prototype)) {
  let pressed = null;
  // Enter in a field also clicks the form's first button.
  addEventListener("click", ({ target }) => (pressed = target.closest("button")), { capture: true });
  addEventListener(
    "submit",
    (event) => Object.defineProperty(event, "submitter", { value: pressed?.form === event.target ? pressed : null }),
    { capture: true },
  );
}

const dialogs = document.querySelectorAll("dialog");
if (dialogs.length && !dialogs[0].showModal) {
  document.documentElement.classList.add("no-dialog");
  import("../vendor/dialog-polyfill.esm.js").then(({ default: polyfill }) => dialogs.forEach(polyfill.registerDialog));
}
