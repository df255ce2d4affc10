// After the hall is upgraded, an open table loads its new scripts at a quiet moment.

import { afterPush, isWhole } from "./pushes.js";
import { keep, recall } from "./storage.js";

const QUIET_FOR = 3000;
const IN_USE = "dialog[open], [data-lifted], #hand [aria-pressed=true]:not(.drawn), #prompt [data-countdown][data-closing]";

let touchedAt = 0;
let waiting;

const serverBuild = () => document.getElementById("now").dataset.build;

export const isOutdated = () => Boolean(serverBuild()) && serverBuild() !== document.body.dataset.build;

function reloadIfQuiet() {
  const isTyping = document.getElementById("say-text").value !== "";
  if (isTyping || document.querySelector(IN_USE) || performance.now() - touchedAt < QUIET_FOR) return;
  if (document.body.dataset.link !== "live") return;
  clearInterval(waiting);
  keep("reloaded for", serverBuild(), "sessionStorage");
  location.reload();
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (touchedAt = performance.now()), { capture: true });

afterPush((message) => {
  if (!isWhole(message)) return;
  clearInterval(waiting);
  // Only once for each build, since a hall's processes may be upgraded one at a time.
  if (isOutdated() && recall("reloaded for", "sessionStorage") !== serverBuild()) waiting = setInterval(reloadIfQuiet, 500);
});
