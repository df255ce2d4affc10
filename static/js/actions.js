// Guards on the action bar against taps that were not meant.

import { afterPush } from "./pushes.js";

const SETTLING = 300;

const form = document.getElementById("moves");
let offered = "";
let settling;

function ignoreTapsBriefly() {
  form.toggleAttribute("data-fresh", true);
  clearTimeout(settling);
  settling = setTimeout(() => form.removeAttribute("data-fresh"), SETTLING);
}

afterPush(() => {
  const now = document.getElementById("prompt-id")?.value ?? "";
  if (now === offered) return;
  offered = now;
  form.removeAttribute("data-confirming");
  ignoreTapsBriefly();
});

// Giving up a win takes a second tap, and a double tap does not count as one.
document.addEventListener(
  "submit",
  (event) => {
    const win = form.querySelector("[data-unmissable]");
    if (event.target !== form || !win || event.submitter === win) return;
    if (form.matches("[data-confirming]:not([data-fresh])")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    form.toggleAttribute("data-confirming", true);
    ignoreTapsBriefly();
  },
  { capture: true },
);
