// This is the entry point for every page except the table. It adds conveniences, and the pages work without it.

import "./common.js";
import "./app/install.js";

const NICKNAME_KEY = "cardhall.nickname";

// A nickname that is typed on the home page is carried over to the next form.
document.addEventListener("click", ({ target }) => {
  const typed = document.querySelector("[name=nickname]")?.value;
  if (typed && target.closest("[data-carries-nickname]")) sessionStorage.setItem(NICKNAME_KEY, typed);
});
const nickname = document.querySelector("[name=nickname]");
if (nickname && !nickname.value) nickname.value = sessionStorage.getItem(NICKNAME_KEY) ?? "";
sessionStorage.removeItem(NICKNAME_KEY);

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

// A hidden tab does not poll the room list.
document.addEventListener("htmx:beforeRequest", (event) => {
  if (document.hidden) event.preventDefault();
});
