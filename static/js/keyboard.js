// The table by keyboard: arrows move, Space selects, Enter plays, Shift and an arrow reorders.
// Up goes from the hand to the action bar, and Down comes back.

import { pieces, play, selection, toggle } from "./hand.js";
import { afterPush } from "./pushes.js";
import { movePiece } from "./reorder.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

let isTyping = false;

const shown = (selector) => [...document.querySelectorAll(selector)].filter((button) => button.offsetParent && !button.disabled);
const bar = () => shown("#table .actions button");
const within = (buttons, index) => Math.min(Math.max(index, 0), buttons.length - 1);

/** To whatever the table most likely wants next. */
function focusPlay() {
  const [dealing] = shown("#settlement footer .primary, #gather .primary");
  (dealing ?? selection()[0] ?? pieces().pop() ?? bar()[0])?.focus();
}

function inHand(piece, { key, shiftKey, repeat }) {
  const step = STEPS[key];
  if (key === "ArrowUp" && !shiftKey && bar().length) {
    bar()[0].focus();
  } else if (step) {
    const index = within(pieces(), pieces().indexOf(piece) + step);
    if (shiftKey && !("watching" in document.body.dataset)) movePiece(piece, index);
    pieces()[index].focus();
  } else if (key === " " || (key === "Enter" && !selection().length)) {
    toggle(piece);
  } else if (key === "Enter") {
    if (!repeat) play();
  } else {
    return false;
  }
  return true;
}

function inBar(button, { key }) {
  if (key === "ArrowDown") focusPlay();
  else if (STEPS[key]) bar()[within(bar(), bar().indexOf(button) + STEPS[key])]?.focus();
  return key in STEPS;
}

document.addEventListener("pointerdown", () => (isTyping = false));

document.addEventListener("keydown", (event) => {
  isTyping = true;
  const [piece, button] = ["#hand [data-face]", "#table .actions button"].map((selector) => event.target.closest(selector));
  if (piece ? inHand(piece, event) : button && inBar(button, event)) event.preventDefault();
  else if (STEPS[event.key] && event.target === document.body) focusPlay();
});

// Some browsers click a button when Space comes up, whatever became of its going down.
document.addEventListener("keyup", (event) => {
  if (event.key === " " && event.target.closest("#hand [data-face]")) event.preventDefault();
});

/** The hand is one stop for Tab, however many pieces it has. */
function keepOneStop() {
  const hand = pieces();
  const stop = hand.includes(document.activeElement) ? document.activeElement : (selection()[0] ?? hand[hand.length - 1]);
  for (const piece of hand) {
    if (piece.tabIndex !== (piece === stop ? 0 : -1)) piece.tabIndex = piece === stop ? 0 : -1;
  }
}

document.getElementById("hand").addEventListener("focusin", keepOneStop);

let phase;
afterPush(() => {
  const now = document.getElementById("status").dataset.phase;
  const focused = document.activeElement;
  // The focused piece or button has left the page, or the settlement has covered it.
  if (isTyping && (focused === document.body || (now !== phase && focused.closest("#hand, .actions")))) focusPlay();
  phase = now;
  keepOneStop();
});
