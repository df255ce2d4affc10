// Guards against taps that were not meant.

import { afterPush } from "./pushes.js";

const AFTER_CHANGE = 300;
// Longer, because an unsteady hand's second tap comes late.
const AFTER_TAP = 700;
const WHILE_SETTLEMENT_FADES_IN = 1300;
const LONGEST_HOLD = 1000;

const moves = document.getElementById("moves");
const guards = new Map([...document.querySelectorAll("#table form:not(.sorting)")].map((form) => [form, { until: 0 }]));

function ignoreTaps(form, delay) {
  const guard = guards.get(form);
  if (!guard || performance.now() + delay < guard.until) return;
  guard.until = performance.now() + delay;
  form.toggleAttribute("data-fresh", true);
  clearTimeout(guard.timer);
  guard.timer = setTimeout(() => form.removeAttribute("data-fresh"), delay);
}

/** Keeps the action bar's new buttons out of sight until an event, or for a second at most. */
export function holdBack(type) {
  if (moves.hasAttribute("data-held-back")) return;
  const release = () => {
    clearTimeout(timer);
    document.removeEventListener(type, release);
    moves.removeAttribute("data-held-back");
    ignoreTaps(moves, AFTER_CHANGE);
  };
  const timer = setTimeout(release, LONGEST_HOLD);
  document.addEventListener(type, release);
  moves.toggleAttribute("data-held-back", true);
}

afterPush(() => {
  for (const [form, guard] of guards) {
    // A steady button keeps its place and its meaning while others light up around it.
    const offer = [...form.querySelectorAll("[name]:not([data-plays], [data-steady])")].map(({ value }) => value).join();
    if (offer === guard.offer) continue;
    const isFadingIn = form.matches(".settling") && !guard.offer;
    guard.offer = offer;
    form.removeAttribute("data-confirming");
    if (offer) ignoreTaps(form, isFadingIn ? WHILE_SETTLEMENT_FADES_IN : AFTER_CHANGE);
  }
});

// The style sheet turns pointers away; this turns keys away too.
document.addEventListener(
  "click",
  (event) => {
    if (event.isTrusted && event.target.closest("[data-fresh] button")) event.preventDefault();
    if (event.isTrusted && event.target.closest("#hand [aria-pressed=false]")) moves.removeAttribute("data-confirming");
  },
  { capture: true },
);

// Giving up a win, or a piece that is seldom meant, takes a second tap. A double tap is not one.
document.addEventListener(
  "submit",
  (event) => {
    const form = event.target;
    const win = form.querySelector("[data-unmissable]");
    const isDoubtful = event.submitter?.dataset.doubts?.split(" ").includes(event.submitter.value.split(" ")[1]);
    if ((isDoubtful || (win && event.submitter !== win)) && !form.matches("[data-confirming]:not([data-fresh])")) {
      event.preventDefault();
      event.stopImmediatePropagation();
      form.toggleAttribute("data-confirming", true);
    }
    ignoreTaps(form, AFTER_TAP);
  },
  { capture: true },
);
