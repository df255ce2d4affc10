// This module fits each play on a card table into the place that the style sheet gives it. A play keeps its full size
// where it can, and otherwise wraps or shrinks, whichever leaves its ranks larger. A place that sets
// --readable-index gets compact cards when whole ones would have smaller ranks than that.

import { afterPush } from "./fragments.js";

// A card's measurements are multiples of the size of its rank.
const CARD = { width: 2.08, height: 2.88, leastHeight: 2.25, step: 0.92, rowStep: 1.72 };
// A compact card is only its rank over its suit, which leaves the ranks of a long play larger.
const COMPACT_CARD = { width: 1.1, height: 1.85, leastHeight: 1.85, step: 0.92, rowStep: 1.72 };
const CAPTION_PX = 13;

const table = document.getElementById("table");

/** Return the rank size and the rows that show this many cards the largest. */
function bestFit(card, count, width, height, largest, maxRows = count) {
  let best = { index: 0 };
  for (let rows = 1; rows <= maxRows; rows++) {
    const columns = Math.ceil(count / rows);
    const index = Math.min(largest, width / ((columns - 1) * card.step + card.width), height / ((rows - 1) * card.rowStep + card.leastHeight));
    if (index > best.index) best = { card, index, rows, columns };
  }
  return best;
}

function measure(fan) {
  const place = fan.parentElement;
  const size = (name) => parseFloat(getComputedStyle(place).getPropertyValue(name));
  const [largest, readable] = [size("--play-index"), size("--readable-index")];
  const fit = (card, height, ...limits) => ({ fan, height, ...bestFit(card, fan.children.length, place.clientWidth, height, ...limits) });
  const full = place.clientHeight;
  const aboveCaption = full - (place.querySelector(".caption") ? CAPTION_PX : 0);
  if (!readable) return fit(CARD, aboveCaption, largest);
  // A single row is the easiest to tell from its neighbours. The caption is given up before the cards' pictures are.
  const choices = [fit(CARD, aboveCaption, largest, 1), fit(CARD, aboveCaption, largest), fit(CARD, full, largest)];
  const best = choices.find(({ index }) => index >= readable) ?? fit(COMPACT_CARD, full, readable);
  return { ...best, isTight: best.height > aboveCaption };
}

function layOutPlays() {
  table.dataset.top = table.querySelector(".laid.top:not(.past)")?.dataset.side ?? "";
  // Every play is measured before any is changed, so that the browser lays the page out only once.
  for (const { fan, height, card, index, rows, columns, isTight = false } of [...table.querySelectorAll(".laid .fan")].map(measure)) {
    if (!index) continue;
    fan.toggleAttribute("data-tight", isTight);
    const cardHeight = Math.min(index * card.height, height - (rows - 1) * index * card.rowStep);
    const sizes = { index, "card-height": cardHeight, "card-width": (cardHeight * card.width) / card.height, "fan-step": index * card.step, "row-step": index * card.rowStep };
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
