// This module reorders the pieces in the hand, and holds the two drag gestures that do so.

import { pieces, saveOrder } from "./hand.js";

const centre = (box) => ({ x: box.left + box.width / 2, y: box.top + box.height / 2 });
const startsStack = (piece) => Boolean(piece) && "stack" in piece.dataset;
const translate = (piece, dx, dy) => (piece.style.transform = dx || dy ? `translate(${dx}px, ${dy}px)` : "");

/**
 * Move a piece to another index, in the page and on the server. In a stacked hand the piece joins the stack before it,
 * unless `place` is "top" (it heads the next stack) or "apart" (it starts a stack of its own).
 */
export function movePiece(piece, index, place) {
  const isStacked = pieces().some(startsStack);
  if (startsStack(piece)) piece.nextElementSibling?.toggleAttribute("data-stack", true);
  const next = pieces().filter((other) => other !== piece)[index] ?? null;
  piece.parentElement.insertBefore(piece, next);
  if (isStacked) {
    const isOnTop = place === "top" || (!place && !index);
    piece.toggleAttribute("data-stack", place === "apart" || (isOnTop && startsStack(next)));
    if (isOnTop || place === "apart") next?.toggleAttribute("data-stack", place === "apart");
  }
  for (const other of pieces()) other.classList.remove("drawn");
  saveOrder();
}

/** Start dragging a piece along a row, in which the other pieces shift to make room. */
export function startRowDrag(piece) {
  const order = pieces();
  const places = order.map((other) => centre(other.getBoundingClientRect()));
  const from = order.indexOf(piece);
  let to = from;
  piece.toggleAttribute("data-lifted", true);
  return {
    move(dx, dy) {
      const distances = places.map(({ x, y }) => Math.hypot(places[from].x + dx - x, places[from].y + dy - y));
      to = distances.indexOf(Math.min(...distances));
      order.forEach((other, index) => {
        const shift = index > from && index <= to ? -1 : index < from && index >= to ? 1 : 0;
        const [here, there] = [places[index], places[index + shift]];
        if (index === from) translate(other, dx, dy);
        else translate(other, there.x - here.x, there.y - here.y);
      });
    },
    end(isDropped) {
      for (const other of order) other.style.transform = "";
      piece.removeAttribute("data-lifted");
      if (isDropped && to !== from) movePiece(piece, to);
    },
  };
}

/** Start dragging a card among stacks. The other cards stay still, and a marker shows where it would drop. */
export function startStackDrag(piece, start) {
  const others = pieces().filter((other) => other !== piece);
  let dropTarget = null;
  const unmark = () => dropTarget?.beside.removeAttribute("data-drop");
  piece.toggleAttribute("data-lifted", true);
  return {
    move(dx, dy) {
      translate(piece, dx, dy);
      unmark();
      dropTarget = others.length ? findDropTarget(piece, others, start.x + dx, start.y + dy) : null;
      dropTarget?.beside.setAttribute("data-drop", dropTarget.mark);
    },
    end(isDropped) {
      unmark();
      piece.style.transform = "";
      piece.removeAttribute("data-lifted");
      if (isDropped && dropTarget) movePiece(piece, dropTarget.index, dropTarget.place);
    },
  };
}

/** Return where the card would drop: into the stack under the pointer, or else as a new stack by the nearest card. */
function findDropTarget(piece, others, x, y) {
  const under = document.elementsFromPoint(x, y).find((element) => others.includes(element));
  if (under) {
    const isForward = piece.compareDocumentPosition(under) & Node.DOCUMENT_POSITION_FOLLOWING;
    const index = others.indexOf(under) + (isForward ? 1 : 0);
    return { beside: under, mark: "on", index, place: isForward ? undefined : "top" };
  }
  const distance = (other) => {
    const middle = centre(other.getBoundingClientRect());
    return Math.abs(x - middle.x) * 4 + Math.abs(y - middle.y);
  };
  const beside = others.reduce((best, other) => (distance(other) < distance(best) ? other : best));
  const isAfter = x > centre(beside.getBoundingClientRect()).x;
  let index = others.indexOf(beside) + (isAfter ? 1 : 0);
  const isBoundary = (other) => !other || startsStack(other) || (other.previousElementSibling === piece && startsStack(piece));
  while (!isBoundary(others[index])) index += isAfter ? 1 : -1;
  return { beside, mark: isAfter ? "after" : "before", index, place: "apart" };
}
