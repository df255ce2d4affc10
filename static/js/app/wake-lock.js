// This module holds a wake lock, so that the screen stays on while a hand is in play or someone waits to be called.

import { afterPush } from "../fragments.js";

let lockPromise = null;

async function requestLock() {
  try {
    const lock = await navigator.wakeLock.request("screen");
    // The browser releases the lock when the page is hidden.
    lock.addEventListener("release", () => (lockPromise = null));
    return lock;
  } catch {
    // Plain HTTP has no wake locks, and a device with a low battery refuses them. The next tap tries again.
    document.addEventListener("click", () => (lockPromise = null), { once: true, capture: true });
    return null;
  }
}

function updateLock() {
  const isWanted = document.querySelector("#status[data-phase=play], [data-keeps-awake]") && !document.hidden;
  if (isWanted) lockPromise ??= requestLock();
  else lockPromise?.then((lock) => lock?.release());
}

afterPush(updateLock);
for (const type of ["visibilitychange", "click"]) document.addEventListener(type, updateLock);
