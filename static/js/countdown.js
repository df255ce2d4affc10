// Countdowns. The server sends fixed instants, and its own time so that a wrong clock is no harm.

import { afterPush, isWhole } from "./pushes.js";

const CLOSING = 20;
const URGENT = 8;

// The page's own clock is used, since a phone's clock may be changed in mid-hand.
const elapsed = () => performance.now() / 1000;

let loadedAt = Date.now() / 1000 - elapsed();

function tick() {
  for (const element of document.querySelectorAll("[data-countdown]")) {
    const left = Math.max(0, Math.round(element.dataset.countdown - loadedAt - elapsed()));
    if (element.textContent !== String(left)) element.textContent = left;
    element.toggleAttribute("data-closing", left <= CLOSING);
    element.toggleAttribute("data-urgent", left <= URGENT);
  }
}

afterPush((message) => {
  if (isWhole(message)) loadedAt = document.getElementById("now").dataset.now - elapsed();
  tick();
});
setInterval(tick, 250);
