// Full screen, turned sideways where the browser allows, and hints that are shown only once.

const root = document.documentElement;

for (const button of document.querySelectorAll("#menu [data-full-screen]")) button.hidden = !document.fullscreenEnabled;

function remember(hint, isRead) {
  try {
    if (isRead) localStorage.setItem(`cardhall.${hint.dataset.once}`, "true");
    hint.hidden = Boolean(localStorage.getItem(`cardhall.${hint.dataset.once}`));
  } catch {
    hint.hidden = isRead;
  }
}

for (const hint of document.querySelectorAll("[data-once]")) {
  remember(hint, false);
  // A first touch of the hand says that the player is busy.
  for (const element of [hint, document.getElementById("hand"), document.querySelector(".coaching")]) {
    element?.addEventListener("click", () => remember(hint, true), { once: true });
  }
}

document.addEventListener("click", async ({ target }) => {
  if (!target.closest("[data-full-screen]")) return;
  try {
    if (document.fullscreenElement) return await document.exitFullscreen();
    await root.requestFullscreen();
    await screen.orientation.lock("landscape");
  } catch {
    // Desktops and iPhones cannot lock, and the table fits either way.
  }
});
