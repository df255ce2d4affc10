// This module counts a new result out. settlement-motion.css animates while the overlay has `data-counting`, which is
// outside the fragment, so that no push restarts the motion.

import { afterPush } from "../fragments.js";

// These times match those of settlement-motion.css. The wait lets the winning call be seen at the table first.
const WAIT_MS = 700;
const COUNT_FROM_MS = WAIT_MS + 1800;
const COUNT_MS = 600;

const overlay = document.querySelector(".settling");
const shownResult = () => document.getElementById("settlement").dataset.result;

// A result that came with the page has been seen before.
let lastResult = shownResult();
let frame;

function start() {
  for (const list of overlay.querySelectorAll("[data-one-by-one]")) {
    [...list.children].forEach((item, index, items) => item.style.setProperty("--progress", index / items.length));
  }
  overlay.toggleAttribute("data-counting", true);
  const startedAt = performance.now();
  frame = requestAnimationFrame(function tick() {
    const progress = (performance.now() - startedAt - COUNT_FROM_MS) / COUNT_MS;
    if (progress >= 1) return finish();
    if (progress > 0) showFigures(progress);
    frame = requestAnimationFrame(tick);
  });
}

/** The running figure is hidden from screen readers, and lies over the final one, which never changes. */
function showFigures(progress) {
  for (const running of overlay.querySelectorAll("[data-counts-to]")) {
    const change = Number(running.dataset.countsTo);
    running.textContent = (change > 0 ? "+" : "−") + Math.ceil(Math.abs(change) * progress);
  }
}

function finish() {
  cancelAnimationFrame(frame);
  overlay.removeAttribute("data-counting");
  for (const running of overlay.querySelectorAll("[data-counts-to]")) running.textContent = "";
}

afterPush(() => {
  if (shownResult() === lastResult) return;
  lastResult = shownResult();
  finish();
  if (lastResult && !matchMedia("(prefers-reduced-motion: reduce)").matches) start();
});

for (const type of ["click", "keydown"]) {
  document.addEventListener(type, () => overlay.hasAttribute("data-counting") && finish(), { capture: true });
}
