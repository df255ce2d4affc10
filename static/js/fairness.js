// A replay's seal, checked by this browser rather than taken on the hall's word.

import { recall } from "./storage.js";

const card = document.getElementById("fairness");
const show = (name, isShown) => (card.querySelector(`[data-${name}]`).hidden = !isShown);

show("witnessed", recall("seals")?.includes(card.dataset.seal));

// Browsers hash only over HTTPS and on localhost.
crypto.subtle?.digest("SHA-256", new TextEncoder().encode(document.getElementById("sealed-text").textContent)).then((digest) => {
  const hash = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  show("checked", true);
  show("holds", hash === card.dataset.seal);
  show("broken", hash !== card.dataset.seal);
});
