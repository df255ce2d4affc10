// This module runs the dialogs that have inputs. It closes a dialog once it is saved.

import "./steppers.js";
import { afterPush, hasFragment, isFullPage } from "./fragments.js";
import { resync } from "./socket.js";

let savingSheet = null;

for (const sheet of document.querySelectorAll("dialog.numbers")) {
  const form = sheet.querySelector("form");
  form.addEventListener("htmx:wsAfterSend", () => {
    savingSheet = sheet;
    // Messages are answered in order, so the full page arrives only after any refusal.
    resync();
  });
  sheet.addEventListener("close", () => {
    form.reset();
    form.querySelector(".error").hidden = true;
  });
}

function showError(text) {
  Object.assign(savingSheet.querySelector(".error"), { textContent: text, hidden: false });
  savingSheet = null;
}

// A new socket's full page does not show whether a message on the old socket arrived.
document.addEventListener("htmx:wsOpen", () => savingSheet && showError(document.getElementById("unconfirmed").textContent));

afterPush((message) => {
  if (savingSheet && hasFragment(message, "refusal")) {
    const refusal = document.getElementById("refusal");
    showError(refusal.textContent);
    refusal.replaceChildren();
  } else if (savingSheet && isFullPage(message)) {
    savingSheet.close();
    savingSheet = null;
  }
});

// A form that is posted by htmx gets 204 once it is saved, and otherwise comes back with its errors.
document.addEventListener("htmx:afterRequest", ({ target, detail: { xhr, successful, requestConfig } }) => {
  const sheet = target.closest("dialog") ?? document.querySelector("dialog[open]");
  const unsent = sheet?.querySelector(".unsent");
  // The rules form refreshes its own parts, and drops a request that a newer one has overtaken.
  if (!unsent || requestConfig.elt.closest("#rule-form")) return;
  unsent.hidden = Boolean(successful);
  if (xhr.status === 204) sheet.close();
  else sheet.querySelector(".error:not([hidden])")?.scrollIntoView({ block: "center" });
});
