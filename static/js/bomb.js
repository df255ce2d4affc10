// This module starts the motion of a bomb that has just been played. guandan-table.css draws it.

import { afterPush, isFullPage } from "./fragments.js";

const table = document.getElementById("table");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let lastBombId;

afterPush((message) => {
  const id = table.querySelector(".laid.top .bomb")?.id;
  // A bomb that comes with the full page was played while the page was away.
  const isNew = id && id !== lastBombId && message && !isFullPage(message);
  lastBombId = id;
  if (!isNew || reducedMotion.matches) return;
  // The attribute is off for a frame, so that the motion starts again for a bomb that beats a bomb.
  delete table.dataset.bomb;
  requestAnimationFrame(() => requestAnimationFrame(() => (table.dataset.bomb = "")));
});

table.addEventListener("animationend", ({ animationName }) => {
  if (animationName === "blast") delete table.dataset.bomb;
});
