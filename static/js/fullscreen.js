// This module toggles full screen, in landscape where the browser allows, and dismisses the hints that show only once.

import { loadStored, store } from "./storage.js";

for (const button of document.querySelectorAll("#menu [data-full-screen]")) button.hidden = !document.fullscreenEnabled;

for (const hint of document.querySelectorAll("[data-once]")) {
  hint.hidden = Boolean(loadStored(hint.dataset.once));
  const dismiss = () => {
    hint.hidden = true;
    store(hint.dataset.once, true);
  };
  // Touching the hand or the coach also dismisses the hint, because the player has begun to play.
  for (const element of [hint, document.getElementById("hand"), document.querySelector(".coaching")]) {
    element?.addEventListener("click", dismiss, { once: true });
  }
}

document.addEventListener("click", async ({ target }) => {
  if (!target.closest("[data-full-screen]")) return;
  try {
    if (document.fullscreenElement) return await document.exitFullscreen();
    await document.documentElement.requestFullscreen();
    await screen.orientation.lock("landscape");
  } catch {
    // Desktops and iPhones cannot lock the orientation, and the table fits either way.
  }
});
