// The hand by keyboard: arrows move, Space selects, Enter plays, Shift and an arrow reorders.

import { pieces, play, selection, toggle } from "./hand.js";
import { afterPush } from "./pushes.js";
import { movePiece } from "./reorder.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

let isTyping = false;

const focusHand = () => (selection()[0] ?? pieces().at(-1))?.focus();

document.addEventListener("pointerdown", () => (isTyping = false));

document.addEventListener("keydown", (event) => {
  isTyping = true;
  const hand = pieces();
  const piece = event.target.closest("#hand [data-face]");
  const step = STEPS[event.key];
  if (!piece) {
    if (step && event.target === document.body) focusHand();
    return;
  }
  if (step) {
    const index = Math.min(Math.max(hand.indexOf(piece) + step, 0), hand.length - 1);
    if (event.shiftKey) movePiece(piece, index);
    pieces()[index].focus();
  } else if (event.key === " " || (event.key === "Enter" && !selection().length)) {
    toggle(piece);
  } else if (event.key === "Enter") {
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

// The focused piece or button has left the page.
afterPush(() => isTyping && document.activeElement === document.body && focusHand());
