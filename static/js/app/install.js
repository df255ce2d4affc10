// This module registers the service worker, and offers to install the app on pages that have an install button.
// A table does not load it, so that filling the offline cache never competes with a hand.

const [button, manualSteps] = ["install", "install-by-hand"].map((id) => document.getElementById(id));

// Registration waits for the load event, so that filling the cache delays nothing. Plain HTTP has no service workers.
addEventListener("load", () => {
  navigator.serviceWorker?.register(document.documentElement.dataset.worker, { scope: "/" }).catch(() => {});
});

addEventListener("beforeinstallprompt", (event) => {
  if (!button) return;
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    event.prompt();
  };
});

// Only Safari on a phone or tablet has `navigator.standalone`, and Safari never shows an install prompt.
if (manualSteps) manualSteps.hidden = navigator.standalone !== false || !navigator.maxTouchPoints;
