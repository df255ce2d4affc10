// Moving a piece to another place in the hand.

import { pieces, storeOrder } from "./hand.js";

const centre = (box) => ({ x: box.left + box.width / 2, y: box.top + box.height / 2 });
const startsStack = (piece) => Boolean(piece) && "stack" in piece.dataset;
const displace = (piece, dx, dy) => (piece.style.transform = dx || dy ? `translate(${dx}px, ${dy}px)` : "");

/**
 * Put a piece at another index, in the page and on the server. Among stacks it joins the piece
 * before it, unless `place` says that it goes on "top" of the next one, or stands "apart".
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
  storeOrder();
}

/** The others make way as the piece passes. */
export function liftAlongRow(piece) {
  const order = pieces();
  const places = order.map((other) => centre(other.getBoundingClientRect()));
  const from = order.indexOf(piece);
  let to = from;
  piece.toggleAttribute("data-lifted", true);
  return {
    follow(dx, dy) {
      const distances = places.map(({ x, y }) => Math.hypot(places[from].x + dx - x, places[from].y + dy - y));
      to = distances.indexOf(Math.min(...distances));
      order.forEach((other, index) => {
        const shift = index > from && index <= to ? -1 : index < from && index >= to ? 1 : 0;
        const [here, there] = [places[index], places[index + shift]];
        if (index === from) displace(other, dx, dy);
        else displace(other, there.x - here.x, there.y - here.y);
      });
    },
    end(isDropped) {
      for (const other of order) other.style.transform = "";
      piece.removeAttribute("data-lifted");
      if (isDropped && to !== from) movePiece(piece, to);
    },
  };
}

/** The others stay, and a mark shows where the card would land. */
export function liftFromStack(piece, start) {
  const others = pieces().filter((other) => other !== piece);
  let landing = null;
  const unmark = () => landing?.beside.removeAttribute("data-drop");
  piece.toggleAttribute("data-lifted", true);
  return {
    follow(dx, dy) {
      displace(piece, dx, dy);
      unmark();
      landing = others.length ? findLanding(piece, others, start.x + dx, start.y + dy) : null;
      landing?.beside.setAttribute("data-drop", landing.mark);
    },
    end(isDropped) {
      unmark();
      piece.style.transform = "";
      piece.removeAttribute("data-lifted");
      if (isDropped && landing) movePiece(piece, landing.index, landing.place);
    },
  };
}

/** On a card, it joins that card's stack. Anywhere else, it starts a stack by the nearest card. */
function findLanding(piece, others, x, y) {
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
