// This module toggles full screen, in landscape where the browser allows.

for (const button of document.querySelectorAll("#menu [data-full-screen]")) button.hidden = !document.fullscreenEnabled;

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
