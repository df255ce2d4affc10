// This module animates new chat over the table. Text scrolls across as a bullet comment, and an emote flies to its
// seat.

import { prefers } from "../preferences.js";
import { afterPush } from "../fragments.js";
import { playSound } from "../sound/audio.js";
import { controlsTop } from "./controls-top.js";

const SOUNDS = { text: "chat", phrase: "chat", emote: "emote", nudge: "chat", transfer: "coins" };
const LANE_HEIGHT_EM = 2.1;
const PIXELS_PER_SECOND = 110;
const STATIC_DURATION_MS = 5000;
const MAX_DELAY_MS = 8000;

const overlay = document.getElementById("bullets");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const laneFreeAt = [];

function animateOnce(element, keyframes, timing) {
  overlay.append(element);
  element.animate(keyframes, { fill: "both", ...timing }).onfinish = () => element.remove();
}

function showBulletComment(line) {
  const bullet = Object.assign(document.createElement("p"), { className: "bullet" });
  bullet.append(...line.cloneNode(true).childNodes);
  const [height, now] = [LANE_HEIGHT_EM * parseFloat(getComputedStyle(overlay).fontSize), performance.now()];
  const count = Math.max(1, Math.min(4, Math.floor((controlsTop() - overlay.getBoundingClientRect().top) / height)));
  const waits = Array.from({ length: count }, (_, lane) => Math.max(0, (laneFreeAt[lane] ?? 0) - now));
  const delay = Math.min(...waits);
  // When chat is too busy, a line skips the animation and shows only in the chat panel.
  if (delay > MAX_DELAY_MS) return;
  const lane = waits.indexOf(delay);
  bullet.style.top = `${lane * height}px`;
  overlay.append(bullet);
  const travelTime = (pixels) => (1000 * pixels) / PIXELS_PER_SECOND;
  laneFreeAt[lane] = now + delay + (reducedMotion.matches ? STATIC_DURATION_MS : travelTime(bullet.offsetWidth + 24));
  if (reducedMotion.matches) animateOnce(bullet, { opacity: [0, 1, 1], offset: [0, 0.01, 1] }, { delay, duration: STATIC_DURATION_MS });
  else animateOnce(bullet, { transform: [`translateX(${overlay.offsetWidth}px)`, "translateX(-100%)"] }, { delay, duration: travelTime(overlay.offsetWidth + bullet.offsetWidth) });
}

function translationTo(plate) {
  const [box, origin] = [plate.getBoundingClientRect(), overlay.getBoundingClientRect()];
  return `translate(${box.x + box.width / 2 - origin.x}px, ${box.y + box.height / 2 - origin.y}px)`;
}

function showEmote(line) {
  const target = document.querySelector(`#seat-${line.dataset.to} .plate`);
  if (!target || document.getElementById("status").dataset.phase !== "play") return showBulletComment(line);
  const source = (!reducedMotion.matches && document.querySelector(`.plate[data-player="${line.dataset.by}"]`)) || target;
  const [from, to] = [source, target].map(translationTo);
  const keyframes = { transform: [from, to, to, to], opacity: [0.6, 1, 1, 0], offset: [0, 0.2, 0.9, 1] };
  animateOnce(line.querySelector(".emote").cloneNode(true), keyframes, { duration: 2600 });
}

afterPush(() => {
  for (const line of document.querySelectorAll("#chat [data-new]")) {
    line.removeAttribute("data-new");
    const { kind, to } = line.dataset;
    const isForMe = kind === "nudge" && to === document.getElementById("status").dataset.me;
    document.dispatchEvent(new CustomEvent("chat:heard", { detail: line }));
    playSound(isForMe ? "nudge" : SOUNDS[kind]);
    if (isForMe) navigator.vibrate?.(150);
    if (document.hidden) continue;
    if (kind === "emote") showEmote(line);
    else if (kind !== "transfer" && (prefers("bullets") || isForMe)) showBulletComment(line);
  }
});
