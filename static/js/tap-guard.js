// This module guards the table's buttons against accidental taps.

import { afterPush } from "./fragments.js";

const IGNORE_AFTER_CHANGE_MS = 300;
// This delay is longer, because the second tap of an unsteady finger comes late.
const IGNORE_AFTER_TAP_MS = 700;
const MAX_HIDDEN_MS = 1000;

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

/** Hide the action bar's new buttons until the event fires, or for one second at most. */
export function hideActionsUntil(eventType) {
  if (moves.hasAttribute("data-held-back")) return;
  const release = () => {
    clearTimeout(timer);
    document.removeEventListener(eventType, release);
    moves.removeAttribute("data-held-back");
    ignoreTaps(moves, IGNORE_AFTER_CHANGE_MS);
  };
  const timer = setTimeout(release, MAX_HIDDEN_MS);
  document.addEventListener(eventType, release);
  moves.toggleAttribute("data-held-back", true);
}

afterPush(() => {
  for (const [form, guard] of guards) {
    // A `data-steady` button never moves or changes its meaning, so it does not count as a change.
    const offer = [...form.querySelectorAll("[name]:not([data-plays], [data-steady])")].map(({ value }) => value).join();
    if (offer === guard.offer) continue;
    guard.offer = offer;
    form.removeAttribute("data-confirming");
    if (offer) ignoreTaps(form, IGNORE_AFTER_CHANGE_MS);
  }
});

// The style sheet blocks pointer clicks on a form that has just changed. This listener blocks keyboard clicks too.
document.addEventListener(
  "click",
  (event) => {
    if (event.isTrusted && event.target.closest("[data-fresh] button")) event.preventDefault();
    if (event.isTrusted && event.target.closest("#hand [aria-pressed=false]")) moves.removeAttribute("data-confirming");
  },
  { capture: true },
);

// Passing up a win, or discarding a piece that is rarely meant, needs a second tap. A quick double tap does not count.
document.addEventListener(
  "submit",
  (event) => {
    const form = event.target;
    const win = form.querySelector("[data-unmissable]");
    const isRisky = event.submitter?.dataset.doubts?.split(" ").includes(event.submitter.value.split(" ")[1]);
    if ((isRisky || (win && event.submitter !== win)) && !form.matches("[data-confirming]:not([data-fresh])")) {
      event.preventDefault();
      event.stopImmediatePropagation();
      form.toggleAttribute("data-confirming", true);
    }
    ignoreTaps(form, IGNORE_AFTER_TAP_MS);
  },
  { capture: true },
);
