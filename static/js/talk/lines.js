// A new line of chat, on the table: words fly across it, and an emote lands on its seat.

import { prefers } from "../preferences.js";
import { afterPush } from "../pushes.js";
import { sound } from "../sound/audio.js";
import { floor } from "./floor.js";

const SOUNDS = { text: "chat", phrase: "chat", emote: "emote", nudge: "chat", transfer: "coins" };
const LANE = 2.1;
const PIXELS_A_SECOND = 110;
const STILL_FOR = 5000;
const MOST_WAITING = 8000;

const sky = document.getElementById("bullets");
const isStill = matchMedia("(prefers-reduced-motion: reduce)");
const freeAt = [];

function launch(element, keyframes, timing) {
  sky.append(element);
  element.animate(keyframes, { fill: "both", ...timing }).onfinish = () => element.remove();
}

function shoot(line) {
  const bullet = Object.assign(document.createElement("p"), { className: "bullet" });
  bullet.append(...line.cloneNode(true).childNodes);
  const [height, now] = [LANE * parseFloat(getComputedStyle(sky).fontSize), performance.now()];
  const count = Math.max(1, Math.min(4, Math.floor((floor() - sky.getBoundingClientRect().top) / height)));
  const waits = Array.from({ length: count }, (_, lane) => Math.max(0, (freeAt[lane] ?? 0) - now));
  const delay = Math.min(...waits);
  // In a storm of chat, the rest are in the list.
  if (delay > MOST_WAITING) return;
  const lane = waits.indexOf(delay);
  bullet.style.top = `${lane * height}px`;
  sky.append(bullet);
  const crossing = (pixels) => (1000 * pixels) / PIXELS_A_SECOND;
  freeAt[lane] = now + delay + (isStill.matches ? STILL_FOR : crossing(bullet.offsetWidth + 24));
  if (isStill.matches) launch(bullet, { opacity: [0, 1, 1], offset: [0, 0.01, 1] }, { delay, duration: STILL_FOR });
  else launch(bullet, { transform: [`translateX(${sky.offsetWidth}px)`, "translateX(-100%)"] }, { delay, duration: crossing(sky.offsetWidth + bullet.offsetWidth) });
}

function placeOf(plate) {
  const [box, origin] = [plate.getBoundingClientRect(), sky.getBoundingClientRect()];
  return `translate(${box.x + box.width / 2 - origin.x}px, ${box.y + box.height / 2 - origin.y}px)`;
}

function toss(line) {
  const target = document.querySelector(`#seat-${line.dataset.to} .plate`);
  if (!target || document.getElementById("status").dataset.phase !== "play") return shoot(line);
  const source = (!isStill.matches && document.querySelector(`.plate[data-player="${line.dataset.by}"]`)) || target;
  const [from, to] = [source, target].map(placeOf);
  const keyframes = { transform: [from, to, to, to], opacity: [0.6, 1, 1, 0], offset: [0, 0.2, 0.9, 1] };
  launch(line.querySelector(".emote").cloneNode(true), keyframes, { duration: 2600 });
}

afterPush(() => {
  for (const line of document.querySelectorAll("#chat [data-new]")) {
    line.removeAttribute("data-new");
    const { kind, to } = line.dataset;
    const isForMe = kind === "nudge" && to === document.getElementById("status").dataset.me;
    document.dispatchEvent(new CustomEvent("chat:heard", { detail: line }));
    sound(isForMe ? "nudge" : SOUNDS[kind]);
    if (isForMe) navigator.vibrate?.(150);
    if (document.hidden) continue;
    if (kind === "emote") toss(line);
    else if (kind !== "transfer" && (prefers("bullets") || isForMe)) shoot(line);
  }
});
