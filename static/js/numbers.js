// The sheets in which something is typed: the − and + beside a number, and saving.

import { afterPush, brings, isWhole } from "./pushes.js";
import { resync } from "./socket.js";

let saving = null;

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-adds]");
  if (!button) return;
  const input = button.parentElement.querySelector("input");
  const { least = -Infinity, most = Infinity } = input.dataset;
  const typed = Number(input.value.normalize("NFKC").replace(/\s/g, ""));
  const from = Number.isInteger(typed) ? typed : Number(input.defaultValue);
  input.value = Math.min(most, Math.max(least, from + Number(button.dataset.adds)));
});

for (const sheet of document.querySelectorAll("dialog.numbers")) {
  const form = sheet.querySelector("form");
  form.addEventListener("htmx:wsAfterSend", () => {
    saving = sheet;
    // Messages are answered in order, so the whole page comes only after any refusal.
    resync();
  });
  sheet.addEventListener("close", () => {
    form.reset();
    form.querySelector(".error").hidden = true;
  });
}

function fail(why) {
  Object.assign(saving.querySelector(".error"), { textContent: why, hidden: false });
  saving = null;
}

// The whole page that a new socket brings says nothing of what was sent on the old one.
document.addEventListener("htmx:wsOpen", () => saving && fail(document.getElementById("unconfirmed").textContent));

afterPush((message) => {
  if (saving && brings(message, "refusal")) {
    const refusal = document.getElementById("refusal");
    fail(refusal.textContent);
    refusal.replaceChildren();
  } else if (saving && isWhole(message)) {
    saving.close();
    saving = null;
  }
});
