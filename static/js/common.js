// Every page loads this module, which confirms irreversible actions and copies links to the clipboard.

import "./polyfills.js";
import "./has-polyfill.js";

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

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const link = button.parentElement.querySelector("input");
  link.focus();
  link.setSelectionRange(0, link.value.length);
  // Plain HTTP has no clipboard API. If execCommand fails too, the link stays selected for the user to copy.
  const copied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
  if (copied || document.execCommand("copy")) button.textContent = button.dataset.copied;
});
