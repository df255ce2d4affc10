// What has been read, or is old news, goes away.

import { afterPush, brings, isWhole } from "./pushes.js";

const REFUSAL_SHOWN_FOR = 5000;

let dismissed = new Set();
let told = new Set();
let fading;

function hideDismissed() {
  const notices = [...document.querySelectorAll(".notices [data-dismissible]")];
  const shown = notices.map(({ dataset }) => dataset.dismissible);
  // Forgotten once it is gone, so that it shows if it comes again.
  dismissed = new Set(shown.filter((key) => dismissed.has(key)));
  for (const notice of notices) notice.toggleAttribute("data-dismissed", dismissed.has(notice.dataset.dismissible));
}

function clearRefusal() {
  // A page that was turned away has nothing else to say why.
  if (document.body.dataset.link !== "refused") document.getElementById("refusal").replaceChildren();
}

afterPush((message) => {
  hideDismissed();
  const passing = [...document.querySelectorAll(".call, .said, #news .notice")];
  if (!message || isWhole(message)) {
    // Whatever comes only with the whole page happened while this page was not looking.
    for (const old of passing.filter(({ id }) => !told.has(id))) old.toggleAttribute("data-dismissed", true);
  }
  told = new Set(passing.map(({ id }) => id));
  if (brings(message, "refusal")) {
    clearTimeout(fading);
    fading = setTimeout(clearRefusal, REFUSAL_SHOWN_FOR);
  }
});

document.addEventListener("click", ({ target }) => {
  const notice = target.closest("[data-dismissible]");
  if (!notice) return;
  dismissed.add(notice.dataset.dismissible);
  hideDismissed();
});
