// This module runs a mahjong table's action bar: the choice among chows or kongs, the countdown's ring, and the
// preferences that answer a claim.

import { prefers } from "./preferences.js";
import { afterPush } from "./fragments.js";

const moves = document.getElementById("moves");

let promptId;
let fullSeconds = 0;

function answerAutomatically() {
  const calls = [...moves.querySelectorAll(".call-button")];
  const onlyChows = calls.length && calls.every((call) => call.value.startsWith("chow"));
  const win = calls.find((call) => "unmissable" in call.dataset);
  // The click is deferred until the other listeners have run, because one of them marks the connection as live again.
  if (win && prefers("auto-win")) setTimeout(() => win.click());
  else if (onlyChows && prefers("skip-chows")) setTimeout(() => document.getElementById("pass")?.click());
}

afterPush((message) => {
  const current = document.getElementById("prompt-id")?.value;
  if (!message || current === promptId || "still" in document.body.dataset) return;
  promptId = current;
  fullSeconds = 0;
  moves.removeAttribute("data-choosing");
  answerAutomatically();
});

moves.addEventListener("click", ({ target }) => {
  const slot = target.closest("[data-shows-choices], [data-hides-choices]")?.closest(".slot");
  if (!slot) return;
  const isChoosing = moves.toggleAttribute("data-choosing");
  slot.querySelector(isChoosing ? ".call-button" : "[data-shows-choices]").focus();
});

// countdown.js writes the seconds, and the ring follows them.
new MutationObserver(() => {
  const countdown = moves.querySelector(".countdown");
  const seconds = Number(countdown?.textContent);
  if (!seconds) return;
  fullSeconds = Math.max(fullSeconds, seconds);
  countdown.style.setProperty("--time-left", `${seconds / fullSeconds}turn`);
}).observe(moves, { subtree: true, childList: true });
