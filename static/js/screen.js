// Full screen, turned sideways where the browser allows, and hints that are shown only once.

import { keep, recall } from "./storage.js";

for (const button of document.querySelectorAll("#menu [data-full-screen]")) button.hidden = !document.fullscreenEnabled;

const isWanted = matchMedia("(pointer: coarse)").matches && !matchMedia("(display-mode: fullscreen)").matches && document.fullscreenEnabled;
// A game may make the offer in a place of its own.
if (!isWanted || document.querySelector(".roomier")) document.getElementById("go-full").remove();

for (const hint of document.querySelectorAll("[data-once]")) {
  hint.hidden = Boolean(recall(hint.dataset.once));
  const read = () => {
    hint.hidden = true;
    keep(hint.dataset.once, true);
  };
  // A first touch of the hand says that the player is busy.
  for (const element of [hint, document.getElementById("hand"), document.querySelector(".coaching")]) {
    element?.addEventListener("click", read, { once: true });
  }
}

document.addEventListener("click", async ({ target }) => {
  if (!target.closest("[data-full-screen]")) return;
  try {
    if (document.fullscreenElement) return await document.exitFullscreen();
    await document.documentElement.requestFullscreen();
    await screen.orientation.lock("landscape");
  } catch {
    // Desktops and iPhones cannot lock, and the table fits either way.
  }
});
