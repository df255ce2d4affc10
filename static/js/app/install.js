// Registers the service worker, and offers the home screen where the page has a place for that.

const [button, byHand] = ["install", "install-by-hand"].map((id) => document.getElementById(id));

// After the page has loaded, so that filling its cache delays nothing. Plain HTTP has no workers.
addEventListener("load", () => {
  navigator.serviceWorker?.register(document.documentElement.dataset.worker, { scope: "/" }).catch(() => {});
});

addEventListener("beforeinstallprompt", (offer) => {
  if (!button) return;
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    offer.prompt();
  };
});

// Only Safari on a phone or tablet has this property, and it never offers by itself.
if (byHand) byHand.hidden = navigator.standalone !== false || !navigator.maxTouchPoints;
