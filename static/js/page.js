// This is the entry point for every page except the table.

import "./common.js";
import "./app/install.js";
import "./identity.js";
import "./sheets.js";
import { prefers } from "./preferences.js";

// The home page has a second box for large type, among the device's settings.
document.addEventListener("preference:changed", () => {
  for (const box of document.querySelectorAll("[data-preference=large]")) box.checked = prefers("large");
});

// The server sends a dialog open when its form has an error, and only a script can make it modal.
for (const dialog of document.querySelectorAll("dialog[open]")) {
  dialog.close?.();
  dialog.showModal?.();
}

// Plain HTTP has no service worker, so a form that is submitted offline would lead to the browser's error page.
let isReachable = false;
document.addEventListener("submit", async (event) => {
  if (navigator.onLine || isReachable || navigator.serviceWorker?.controller || event.defaultPrevented) return;
  event.preventDefault();
  // The server may be on this device, and then it is reachable with no network.
  isReachable = Boolean(await fetch("/healthz", { cache: "no-store" }).catch(() => null));
  document.getElementById("offline").hidden = isReachable;
  if (isReachable) event.submitter?.click();
});
addEventListener("online", () => (document.getElementById("offline").hidden = true));

// A double tap must not open two rooms, or make two guests.
let submittedAt = -Infinity;
document.addEventListener("submit", (event) => {
  if (event.target.method !== "post" || event.defaultPrevented) return;
  if (event.timeStamp - submittedAt < 2000) event.preventDefault();
  else submittedAt = event.timeStamp;
});
