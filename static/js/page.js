// The pages around the table. They work without this; it only smooths them.

import "./common.js";
import "./app/install.js";

const TYPED = "cardhall.nickname";

// A name typed on the home page follows the player to the next form.
document.addEventListener("click", ({ target }) => {
  const typed = document.querySelector("[name=nickname]")?.value;
  if (typed && target.closest("[data-carries-nickname]")) sessionStorage.setItem(TYPED, typed);
});
const nickname = document.querySelector("[name=nickname]");
if (nickname && !nickname.value) nickname.value = sessionStorage.getItem(TYPED) ?? "";
sessionStorage.removeItem(TYPED);

// Over plain HTTP there is no service worker to stand in for the browser's own error page.
let isReachable = false;
document.addEventListener("submit", async (event) => {
  if (navigator.onLine || isReachable || navigator.serviceWorker?.controller || event.defaultPrevented) return;
  event.preventDefault();
  // The hall may be on this very machine, which needs no network.
  isReachable = Boolean(await fetch("/healthz", { cache: "no-store" }).catch(() => null));
  document.getElementById("offline").hidden = isReachable;
  if (isReachable) event.submitter?.click();
});
addEventListener("online", () => (document.getElementById("offline").hidden = true));

// A double tap must not open two rooms, or make two guests.
let sentAt = -Infinity;
document.addEventListener("submit", (event) => {
  if (event.target.method !== "post" || event.defaultPrevented) return;
  if (event.timeStamp - sentAt < 2000) event.preventDefault();
  else sentAt = event.timeStamp;
});

// The room list is not polled from a tab that nobody is looking at.
document.addEventListener("htmx:beforeRequest", (event) => {
  if (document.hidden) event.preventDefault();
});
