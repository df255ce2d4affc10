// This module reloads an open table after a server upgrade, at a moment when the player is idle.

import { afterPush, isFullPage } from "./fragments.js";
import { loadStored, store } from "./storage.js";

const MIN_IDLE_MS = 3000;
const BUSY_SELECTOR = "dialog[open], [data-lifted], #hand [aria-pressed=true]:not(.drawn), #prompt [data-countdown][data-closing]";

let lastInputAt = 0;
let reloadTimer;

const serverBuild = () => document.getElementById("now").dataset.build;

export const isOutdated = () => Boolean(serverBuild()) && serverBuild() !== document.body.dataset.build;

function reloadIfIdle() {
  const isTyping = document.getElementById("say-text").value !== "";
  if (isTyping || document.querySelector(BUSY_SELECTOR) || performance.now() - lastInputAt < MIN_IDLE_MS) return;
  if (document.body.dataset.link !== "live") return;
  clearInterval(reloadTimer);
  store("reloaded for", serverBuild(), "sessionStorage");
  location.reload();
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (lastInputAt = performance.now()), { capture: true });

afterPush((message) => {
  if (!isFullPage(message)) return;
  clearInterval(reloadTimer);
  // The page reloads only once for each build, because the server's processes may be upgraded one at a time.
  if (isOutdated() && loadStored("reloaded for", "sessionStorage") !== serverBuild()) reloadTimer = setInterval(reloadIfIdle, 500);
});
