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
    const clock = `${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, 0)}`;
    const text = "clock" in element.dataset ? clock : String(secondsLeft);
    if (element.textContent !== text) element.textContent = text;
    element.toggleAttribute("data-closing", secondsLeft <= CLOSING_SECONDS);
    element.toggleAttribute("data-urgent", secondsLeft <= URGENT_SECONDS);
  }
}

afterPush((message) => {
  if (isFullPage(message)) loadedAt = document.getElementById("now").dataset.now - secondsSinceLoad();
  tick();
});
setInterval(tick, 250);
