// Countdowns. The server sends fixed instants, and its own time so that a wrong clock is no harm.

import { afterPush, isWhole } from "./pushes.js";

const CLOSING = 20;
const URGENT = 8;

let ahead = 0;

function tick() {
  for (const element of document.querySelectorAll("[data-countdown]")) {
    const left = Math.max(0, Math.round(element.dataset.countdown - Date.now() / 1000 - ahead));
    if (element.textContent !== String(left)) element.textContent = left;
    element.toggleAttribute("data-closing", left <= CLOSING);
    element.toggleAttribute("data-urgent", left <= URGENT);
  }
}

afterPush((message) => {
  if (isWhole(message)) ahead = document.getElementById("now").dataset.now - Date.now() / 1000;
  tick();
});
setInterval(tick, 250);
