// The screen stays on while a hand is in play.

import { afterPush } from "../pushes.js";

let holding = null;

async function take() {
  try {
    const lock = await navigator.wakeLock.request("screen");
    // The browser lets go by itself when the page is hidden.
    lock.addEventListener("release", () => (holding = null));
    return lock;
  } catch {
    // There is none over plain HTTP, and a flat battery refuses. The next tap tries again.
    document.addEventListener("click", () => (holding = null), { once: true, capture: true });
    return null;
  }
}

function follow() {
  const isWanted = document.getElementById("status").dataset.phase === "play" && !document.hidden;
  if (isWanted) holding ??= take();
  else holding?.then((lock) => lock?.release());
}

afterPush(follow);
for (const type of ["visibilitychange", "click"]) document.addEventListener(type, follow);
