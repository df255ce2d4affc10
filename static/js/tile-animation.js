// This module animates tiles as they move from a hand to the discards, from the discards to a meld, and within the
// hand.

import { afterPush, beforePush, isFullPage } from "./fragments.js";

const TIMING = { duration: 320, easing: "cubic-bezier(0.2, 0.8, 0.2, 1)", fill: "backwards" };
// A meld's tiles wait for this long, while the call is stamped at the seat.
const STAMP_MS = 380;
const FLIGHT_SCALE = 1.6;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let previousLayout = null;
let playedBox = null;

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const boxOf = (element) => element?.getBoundingClientRect();
const discardsOf = (pile) => all("p > .tile", pile);
const sourceOf = (tile) => (tile.querySelector("img") ?? tile).src;

/** Return the box of the concealed tiles of the seat that this element belongs to. */
function rackBoxOf(element) {
  const backs = boxOf(document.getElementById(`backs-${element.closest("[data-seat]").dataset.seat}`));
  return backs.width ? backs : boxOf(document.getElementById("hand"));
}

/** Return how far `from` is from the element, along the axes of its river if that is turned. */
function offsetTo(from, element) {
  const [to, river] = [boxOf(element), element.closest(".river")];
  const offset = { x: from.left + from.width / 2 - to.left - to.width / 2, y: from.top + from.height / 2 - to.top - to.height / 2 };
  return new DOMMatrix(river ? getComputedStyle(river).transform : "none").inverse().transformPoint(offset);
}

const moved = ({ x, y }, share = 1, scale = 1) => ({ transform: `translate(${x * share}px, ${y * share}px) scale(${scale})` });

function discardFlights({ piles }) {
  return all("#discards .pile").flatMap((pile) => {
    const tiles = discardsOf(pile);
    if (tiles.length !== piles.get(pile.id) + 1) return [];
    const [tile, isMine] = [tiles.pop(), playedBox && pile.closest('[data-side="near"]')];
    const offset = offsetTo(isMine ? playedBox : rackBoxOf(pile), tile);
    if (isMine) playedBox = null;
    const keyframes = [moved(offset, 1, isMine ? 2 : 1), moved(offset, 0.5, FLIGHT_SCALE), moved(offset, 0)];
    return [{ tile, keyframes, timing: { easing: "ease-out" } }];
  });
}

function meldSlides({ piles, melds, latest }) {
  const wasClaimed = all("#discards .pile").some((pile) => discardsOf(pile).length < piles.get(pile.id));
  return all("#seats .tray").flatMap((meld) => {
    const tiles = [...meld.children].slice(melds.get(meld.id) ?? 0);
    const claimed = wasClaimed && latest && tiles.find((tile) => sourceOf(tile) === latest.source);
    return tiles.map((tile) => {
      const start = moved(offsetTo(tile === claimed ? latest.box : rackBoxOf(meld), tile), 1, 1.25);
      return { tile, keyframes: { ...start, opacity: tile === claimed ? 1 : 0, offset: 0 }, timing: { delay: STAMP_MS } };
    });
  });
}

function handShifts({ held }) {
  if (document.querySelector("[data-lifted]")) return [];
  return all("#hand [data-face]").flatMap((tile) => {
    if (!held.has(tile.id)) return [{ tile, keyframes: { transform: "translateY(-28px)", opacity: 0, offset: 0 } }];
    const offset = offsetTo(held.get(tile.id), tile);
    return Math.hypot(offset.x, offset.y) < 12 ? [] : [{ tile, keyframes: { ...moved(offset), offset: 0 } }];
  });
}

function animateChanges(layout) {
  // Everything is measured before anything starts, because each new animation would force another layout.
  for (const { tile, keyframes, timing } of [...discardFlights(layout), ...meldSlides(layout), ...handShifts(layout)]) {
    const animation = tile.animate(keyframes, { ...TIMING, ...timing });
    const holder = tile.closest(".river, .melds");
    if (!holder) continue;
    // A tile in the air passes over the rest of the table.
    holder.style.zIndex = 4;
    animation.onfinish = animation.oncancel = () => (holder.style.zIndex = "");
  }
}

document.addEventListener("hand:played", ({ detail }) => (playedBox = boxOf(detail[0])));

beforePush((message) => {
  // Several messages may arrive within one frame, and the changes are measured from before the first.
  if (previousLayout || reducedMotion.matches || isFullPage(message)) return;
  const latest = document.querySelector(`#pile-${document.getElementById("discarder").dataset.by} > :last-child > :last-child`);
  previousLayout = {
    piles: new Map(all("#discards .pile").map((pile) => [pile.id, discardsOf(pile).length])),
    melds: new Map(all("#seats .tray").map((meld) => [meld.id, meld.childElementCount])),
    held: new Map(all("#hand [data-face]").map((piece) => [piece.id, boxOf(piece)])),
    latest: latest && { box: boxOf(latest), source: sourceOf(latest) },
  };
});

// An animation frame runs after the other listeners, and still before the browser paints.
afterPush(() =>
  requestAnimationFrame(() => {
    const layout = previousLayout;
    previousLayout = null;
    if (layout) animateChanges(layout);
  }),
);
