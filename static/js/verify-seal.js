// This module verifies a replay's seal (the hash of its deal) in the browser, so the player need not trust the server.

import { loadStored } from "./storage.js";

const panel = document.getElementById("fairness");
const show = (name, isShown) => (panel.querySelector(`[data-${name}]`).hidden = !isShown);

show("witnessed", loadStored("seals")?.includes(panel.dataset.seal));

// Browsers hash only over HTTPS and on localhost.
crypto.subtle?.digest("SHA-256", new TextEncoder().encode(document.getElementById("sealed-text").textContent)).then((digest) => {
  const hash = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  show("checked", true);
  show("holds", hash === panel.dataset.seal);
  show("broken", hash !== panel.dataset.seal);
});
