// This module runs the countdowns. The server sends deadlines and its own time, so a wrong device clock does no harm.

import { afterPush, isFullPage } from "./fragments.js";

const CLOSING_SECONDS = 20;
const URGENT_SECONDS = 8;

// The monotonic clock is used, because a phone's clock may be changed during a hand.
const secondsSinceLoad = () => performance.now() / 1000;

let loadedAt = Date.now() / 1000 - secondsSinceLoad();

function tick() {
  for (const element of document.querySelectorAll("[data-countdown]")) {
    const secondsLeft = Math.max(0, Math.round(element.dataset.countdown - loadedAt - secondsSinceLoad()));
    if (element.textContent !== String(secondsLeft)) element.textContent = secondsLeft;
    element.toggleAttribute("data-closing", secondsLeft <= CLOSING_SECONDS);
    element.toggleAttribute("data-urgent", secondsLeft <= URGENT_SECONDS);
  }
}

afterPush((message) => {
  if (isFullPage(message)) loadedAt = document.getElementById("now").dataset.now - secondsSinceLoad();
  tick();
});
setInterval(tick, 250);
