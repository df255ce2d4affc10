// Dragging a piece to another place in the hand. A drag never plays.

import { pieces, storeOrder } from "./hand.js";
import { resync } from "./socket.js";

const TAP_SLOP = 8;

let press = null;
let missedPush = false;
let droppedAt = -Infinity;

const centre = (box) => ({ x: box.left + box.width / 2, y: box.top + box.height / 2 });

/** Put a piece at another index, in the page and on the server. */
export function movePiece(piece, index) {
  const others = pieces().filter((other) => other !== piece);
  piece.parentElement.insertBefore(piece, others[index] ?? null);
  for (const other of pieces()) other.classList.remove("drawn");
  storeOrder();
}

function lift() {
  press.order = pieces();
  press.places = press.order.map((piece) => centre(piece.getBoundingClientRect()));
  press.from = press.to = press.order.indexOf(press.piece);
  press.piece.toggleAttribute("data-lifted", true);
  press.piece.setPointerCapture(press.pointer);
}

function follow(dx, dy) {
  const { order, places, from } = press;
  const distances = places.map(({ x, y }) => Math.hypot(places[from].x + dx - x, places[from].y + dy - y));
  const to = (press.to = distances.indexOf(Math.min(...distances)));
  order.forEach((piece, index) => {
    const shift = index > from && index <= to ? -1 : index < from && index >= to ? 1 : 0;
    const [here, there] = [places[index], places[index + shift]];
    piece.style.translate = index === from ? `${dx}px ${dy}px` : `${there.x - here.x}px ${there.y - here.y}px`;
  });
}

function release(event) {
  if (event.pointerId !== press?.pointer) return;
  const { piece, order, from, to } = press;
  press = null;
  if (!order) return;
  droppedAt = event.timeStamp;
  for (const other of order) other.style.translate = "";
  piece.removeAttribute("data-lifted");
  if (event.type === "pointerup" && to !== from) movePiece(piece, to);
  if (missedPush) resync();
  missedPush = false;
}

document.addEventListener("pointerdown", (event) => {
  const piece = event.target.closest("#hand [data-face]");
  if (piece && !event.button && !press?.order) {
    press = { piece, pointer: event.pointerId, x: event.clientX, y: event.clientY };
  }
});

document.addEventListener("pointermove", (event) => {
  if (event.pointerId !== press?.pointer || !press.piece.isConnected) return;
  const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
  if (!press.order && Math.hypot(dx, dy) >= TAP_SLOP) lift();
  if (press.order) follow(dx, dy);
});

document.addEventListener("pointerup", release);
document.addEventListener("pointercancel", release);

// The click that ends a drag is no tap.
document.addEventListener(
  "click",
  (event) => {
    if (event.timeStamp - droppedAt < 50) event.stopImmediatePropagation();
  },
  { capture: true },
);

// The hand holds still under a finger, and catches up afterwards.
document.addEventListener("htmx:oobBeforeSwap", (event) => {
  if (press?.order && event.detail.target.id === "hand") {
    event.preventDefault();
    missedPush = true;
  }
});
