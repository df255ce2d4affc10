// This module hides notices that the player has dismissed or that are out of date.

import { afterPush, hasFragment, isFullPage } from "./fragments.js";

const REFUSAL_SHOWN_MS = 5000;

let dismissed = new Set();
let seenIds = new Set();
let refusalTimer;

function hideDismissed() {
  const notices = [...document.querySelectorAll(".notices [data-dismissible]")];
  const shown = notices.map(({ dataset }) => dataset.dismissible);
  // A dismissal is forgotten once its notice is gone, so that the notice shows if it comes again.
  dismissed = new Set(shown.filter((key) => dismissed.has(key)));
  for (const notice of notices) notice.toggleAttribute("data-dismissed", dismissed.has(notice.dataset.dismissible));
}

function clearRefusal() {
  // A page whose socket was refused keeps the message, because nothing else on it says why.
  if (document.body.dataset.link !== "refused") document.getElementById("refusal").replaceChildren();
}

afterPush((message) => {
  hideDismissed();
  const transient = [...document.querySelectorAll(".call, .said, #news .notice")];
  if (!message || isFullPage(message)) {
    // A caption that first arrives with the full page is stale, because its event happened while the page was
    // disconnected.
    for (const old of transient.filter(({ id }) => !seenIds.has(id))) old.toggleAttribute("data-dismissed", true);
  }
  seenIds = new Set(transient.map(({ id }) => id));
  if (hasFragment(message, "refusal")) {
    clearTimeout(refusalTimer);
    refusalTimer = setTimeout(clearRefusal, REFUSAL_SHOWN_MS);
  }
});

document.addEventListener("click", ({ target }) => {
  const notice = target.closest("[data-dismissible]");
  if (!notice) return;
  dismissed.add(notice.dataset.dismissible);
  hideDismissed();
});
