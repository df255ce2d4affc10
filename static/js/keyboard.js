// This module handles the keyboard at a table. The arrows move the focus, Space selects, Enter plays, and Shift with an
// arrow reorders. Up goes from the hand to the action bar, and Down comes back.

import { pieces, play, selection, toggle } from "./hand.js";
import { afterPush } from "./fragments.js";
import { movePiece } from "./reorder.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

let isUsingKeyboard = false;

const usableButtons = (selector) => [...document.querySelectorAll(selector)].filter((button) => button.offsetParent && !button.disabled);
const actionButtons = () => usableButtons("#table .actions button");
const clampIndex = (buttons, index) => Math.min(Math.max(index, 0), buttons.length - 1);

/** Focus the control that the player most likely needs next. */
function focusNextAction() {
  const [dealButton] = usableButtons("#settlement footer .primary, #gather .primary");
  (dealButton ?? selection()[0] ?? pieces().pop() ?? actionButtons()[0])?.focus();
}

function handleHandKey(piece, { key, shiftKey, repeat }) {
  const step = STEPS[key];
  if (key === "ArrowUp" && !shiftKey && actionButtons().length) {
    actionButtons()[0].focus();
  } else if (step) {
    const index = clampIndex(pieces(), pieces().indexOf(piece) + step);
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

function handleActionKey(button, { key }) {
  if (key === "ArrowDown") focusNextAction();
  else if (STEPS[key]) actionButtons()[clampIndex(actionButtons(), actionButtons().indexOf(button) + STEPS[key])]?.focus();
  return key in STEPS;
}

document.addEventListener("pointerdown", () => (isUsingKeyboard = false));

document.addEventListener("keydown", (event) => {
  isUsingKeyboard = true;
  const [piece, button] = ["#hand [data-face]", "#table .actions button"].map((selector) => event.target.closest(selector));
  if (piece ? handleHandKey(piece, event) : button && handleActionKey(button, event)) event.preventDefault();
  else if (STEPS[event.key] && event.target === document.body) focusNextAction();
});

// Some browsers click a button when Space is released, even if its keydown event was cancelled.
document.addEventListener("keyup", (event) => {
  if (event.key === " " && event.target.closest("#hand [data-face]")) event.preventDefault();
});

/** Keep the hand a single Tab stop, however many pieces it has (a roving tabindex). */
function updateTabStop() {
  const hand = pieces();
  const stop = hand.includes(document.activeElement) ? document.activeElement : (selection()[0] ?? hand[hand.length - 1]);
  for (const piece of hand) {
    if (piece.tabIndex !== (piece === stop ? 0 : -1)) piece.tabIndex = piece === stop ? 0 : -1;
  }
}

document.getElementById("hand").addEventListener("focusin", updateTabStop);

let phase;
afterPush(() => {
  const now = document.getElementById("status").dataset.phase;
  const focused = document.activeElement;
  // The focus moves on if the focused element has left the page, or if the settlement has covered it.
  if (isUsingKeyboard && (focused === document.body || (now !== phase && focused.closest("#hand, .actions")))) focusNextAction();
  phase = now;
  updateTabStop();
});
