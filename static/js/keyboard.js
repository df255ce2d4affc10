// The hand by keyboard: arrows move, Space selects, Enter plays, Shift and an arrow reorders.

import { movePiece } from "./drag.js";
import { pieces, play, select, selection, toggle } from "./hand.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

document.addEventListener("keydown", (event) => {
  const hand = pieces();
  const piece = event.target.closest("#hand [data-face]");
  const step = STEPS[event.key];
  if (!piece) {
    if (step && event.target === document.body) (selection()[0] ?? hand[0])?.focus();
    return;
  }
  if (step) {
    const index = Math.min(Math.max(hand.indexOf(piece) + step, 0), hand.length - 1);
    if (event.shiftKey) movePiece(piece, index);
    pieces()[index].focus();
  } else if (event.key === " ") {
    toggle(piece);
  } else if (event.key === "Enter") {
    if (!selection().includes(piece)) select([piece]);
    if (!event.repeat) play();
  } else {
    return;
  }
  event.preventDefault();
});

// Some browsers click a button when Space comes up, whatever became of its going down.
document.addEventListener("keyup", (event) => {
  if (event.key === " " && event.target.closest("#hand")) event.preventDefault();
});
