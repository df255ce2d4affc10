// This module fits each play on a card table into the place that the style sheet gives it. A play keeps its full size
// where it can, and otherwise wraps or shrinks, whichever leaves its ranks larger.

import { afterPush } from "./fragments.js";

// A card's measurements are multiples of the size of its rank.
const CARD = { width: 2.08, height: 2.88, leastHeight: 2.25, step: 0.92, rowStep: 1.72 };
const CAPTION_PX = 13;

const table = document.getElementById("table");

/** Return the rank size and the rows that show this many cards the largest. */
function bestFit(count, width, height, largest) {
  let best = { index: 0 };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const index = Math.min(largest, width / ((columns - 1) * CARD.step + CARD.width), height / ((rows - 1) * CARD.rowStep + CARD.leastHeight));
    if (index > best.index) best = { index, rows, columns };
  }
  return best;
}

function measure(fan) {
  const place = fan.parentElement;
  const height = place.clientHeight - (place.querySelector(".caption") ? CAPTION_PX : 0);
  const largest = parseFloat(getComputedStyle(place).getPropertyValue("--play-index"));
  return { fan, height, ...bestFit(fan.children.length, place.clientWidth, height, largest) };
}

function layOutPlays() {
  table.dataset.top = table.querySelector(".laid.top:not(.past)")?.dataset.side ?? "";
  // Every play is measured before any is changed, so that the browser lays the page out only once.
  for (const { fan, height, index, rows, columns } of [...table.querySelectorAll(".laid .fan")].map(measure)) {
    if (!index) continue;
    const cardHeight = Math.min(index * CARD.height, height - (rows - 1) * index * CARD.rowStep);
    const sizes = { index, "card-height": cardHeight, "card-width": (cardHeight * CARD.width) / CARD.height, "fan-step": index * CARD.step, "row-step": index * CARD.rowStep };
    for (const [name, size] of Object.entries(sizes)) fan.style.setProperty(`--${name}`, `${size}px`);
    fan.style.setProperty("--columns", columns);
  }
}

// A place also changes size when the window does, and when the coach or a notice takes a row.
const observer = new ResizeObserver(layOutPlays);

afterPush(() => {
  layOutPlays();
  observer.disconnect();
  for (const place of table.querySelectorAll(".laid")) observer.observe(place);
});
