// A refusal fades after a while, and a note that has been read stays away.

import { afterPush } from "./pushes.js";

const SHOWN_FOR = 5000;

let dismissed = "";
let fading;

afterPush((message) => {
  const note = document.querySelector("[data-dismissible]");
  if (!note) dismissed = "";
  for (const notice of document.querySelectorAll("#notice .notice")) {
    notice.toggleAttribute("data-dismissed", notice === note && note.textContent === dismissed);
  }
  if (!message.includes('id="refusal"')) return;
  clearTimeout(fading);
  fading = setTimeout(() => {
    // A page that was turned away has nothing else to say why.
    if (document.body.dataset.link !== "refused") document.getElementById("refusal").replaceChildren();
  }, SHOWN_FOR);
});

document.addEventListener("click", ({ target }) => {
  const note = target.closest("[data-dismisses]")?.closest("[data-dismissible]");
  if (!note) return;
  dismissed = note.textContent;
  note.toggleAttribute("data-dismissed", true);
});
