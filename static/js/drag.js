// A finger that moves on the hand. A tile is dragged at once; over cards it slides to select,
// unless it has been held still first. A drag never plays.

import { isSingle, pieces } from "./hand.js";
import { liftAlongRow, liftFromStack } from "./reorder.js";
import { startSlide } from "./slide.js";
import { resync } from "./socket.js";

const TAP_SLOP = 8;
const HOLD = 350;

let press = null;
let missedPush = false;
let droppedAt = -Infinity;

/** A gesture has `follow(dx, dy)` and `end(isDropped)`. */
function begin(gesture) {
  clearTimeout(press.holding);
  press.piece.setPointerCapture(press.pointer);
  press.gesture = gesture(press.piece, press);
}

function release(event) {
  if (event.pointerId !== press?.pointer) return;
  const { gesture, holding, hasMoved } = press;
  clearTimeout(holding);
  press = null;
  // A slow tap is still a tap.
  if (gesture && hasMoved) droppedAt = event.timeStamp;
  gesture?.end(hasMoved && event.type === "pointerup");
  if (missedPush) resync();
  missedPush = false;
}

document.addEventListener("pointerdown", (event) => {
  droppedAt = -Infinity;
  const piece = event.target.closest("#hand [data-face]");
  if (!piece || event.button || press?.gesture || "watching" in document.body.dataset) return;
  clearTimeout(press?.holding);
  press = { piece, pointer: event.pointerId, x: event.clientX, y: event.clientY };
  if (!isSingle()) press.holding = setTimeout(() => pieces().includes(piece) && begin(liftFromStack), HOLD);
});

document.addEventListener("pointermove", (event) => {
  if (event.pointerId !== press?.pointer || !press.piece.isConnected) return;
  const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
  press.hasMoved ||= Math.hypot(dx, dy) >= TAP_SLOP;
  if (!press.hasMoved) return;
  if (!press.gesture) begin(isSingle() ? liftAlongRow : startSlide);
  press.gesture.follow(dx, dy);
});

document.addEventListener("pointerup", release);
document.addEventListener("pointercancel", release);
// A window that loses the focus may never hear of the release, and the hand would stay held.
addEventListener("blur", () => press && release({ pointerId: press.pointer }));

// A long press must not open the phone's own menu, nor swallow the tap that it turns out to be.
document.addEventListener("contextmenu", (event) => press && event.preventDefault());

// The click that ends a drag is no tap. That of a new press is one, however soon it comes.
document.addEventListener(
  "click",
  (event) => {
    if (event.timeStamp - droppedAt < 50) event.stopImmediatePropagation();
  },
  { capture: true },
);

// The hand holds still under a finger, and catches up afterwards.
document.addEventListener("htmx:oobBeforeSwap", (event) => {
  if (press && event.detail.target.id === "hand") {
    event.preventDefault();
    missedPush = true;
  }
});
