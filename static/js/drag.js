// This module recognises pointer gestures on the hand. Moving a tile drags it at once. Moving over cards selects them,
// unless a long press has started a drag first. A drag never plays a piece.

import { isSingleSelect, pieces } from "./hand.js";
import { startRowDrag, startStackDrag } from "./reorder.js";
import { startSwipeSelect } from "./swipe-select.js";
import { resync } from "./socket.js";

const TAP_SLOP_PX = 8;
const LONG_PRESS_MS = 350;

let press = null;
let missedPush = false;
let droppedAt = -Infinity;

/** Start a gesture, which is an object with the methods `move(dx, dy)` and `end(isDropped)`. */
function startGesture(gesture) {
  clearTimeout(press.longPressTimer);
  press.piece.setPointerCapture(press.pointer);
  press.gesture = gesture(press.piece, press);
}

function endPress(event) {
  if (event.pointerId !== press?.pointer) return;
  const { gesture, longPressTimer, hasMoved } = press;
  clearTimeout(longPressTimer);
  press = null;
  // A long press that never moved still counts as a tap.
  if (gesture && hasMoved) droppedAt = event.timeStamp;
  gesture?.end(hasMoved && event.type === "pointerup");
  if (missedPush) resync();
  missedPush = false;
}

document.addEventListener("pointerdown", (event) => {
  droppedAt = -Infinity;
  const piece = event.target.closest("#hand [data-face]");
  if (!piece || event.button || press?.gesture || "watching" in document.body.dataset) return;
  clearTimeout(press?.longPressTimer);
  press = { piece, pointer: event.pointerId, x: event.clientX, y: event.clientY };
  if (!isSingleSelect()) press.longPressTimer = setTimeout(() => pieces().includes(piece) && startGesture(startStackDrag), LONG_PRESS_MS);
});

document.addEventListener("pointermove", (event) => {
  if (event.pointerId !== press?.pointer || !press.piece.isConnected) return;
  const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
  press.hasMoved ||= Math.hypot(dx, dy) >= TAP_SLOP_PX;
  if (!press.hasMoved) return;
  if (!press.gesture) startGesture(isSingleSelect() ? startRowDrag : startSwipeSelect);
  press.gesture.move(dx, dy);
});

document.addEventListener("pointerup", endPress);
document.addEventListener("pointercancel", endPress);
// A window that loses the focus may never get the pointerup event, and the hand would stay frozen.
addEventListener("blur", () => press && endPress({ pointerId: press.pointer }));

// A long press must not open the phone's own menu, nor swallow the tap that it turns out to be.
document.addEventListener("contextmenu", (event) => press && event.preventDefault());

// The click that ends a drag is ignored. The click of a new press counts as a tap, however soon it comes.
document.addEventListener(
  "click",
  (event) => {
    if (event.timeStamp - droppedAt < 50) event.stopImmediatePropagation();
  },
  { capture: true },
);

// The hand is not updated during a press, so that no piece moves under the finger. It is resynced afterwards.
document.addEventListener("htmx:oobBeforeSwap", (event) => {
  if (press && event.detail.target.id === "hand") {
    event.preventDefault();
    missedPush = true;
  }
});
