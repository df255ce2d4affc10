// This module animates tiles as they move from a hand to the discards, from the discards to a meld, and within the
// hand.

import { afterPush, beforePush, isFullPage } from "./fragments.js";

const TIMING = { duration: 320, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)" };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let previousLayout = null;
let playedBox = null;

const all = (selector) => [...document.querySelectorAll(selector)];
const boxOf = (element) => element?.getBoundingClientRect();
const plateBoxOf = (element) => boxOf(document.querySelector(`#seat-${element.closest("[data-seat]").dataset.seat} .plate`));

function animateFrom(element, from, scale = 1) {
  const to = boxOf(element);
  const dx = from.left + from.width / 2 - to.left - to.width / 2;
  const dy = from.top + from.height / 2 - to.top - to.height / 2;
  if (Math.hypot(dx, dy) < 12) return;
  element.animate([{ offset: 0, transform: `translate(${dx}px, ${dy}px) scale(${scale})`, zIndex: 3 }, { zIndex: 3 }], TIMING);
}

document.addEventListener("hand:played", ({ detail }) => (playedBox = boxOf(detail[0])));

beforePush((message) => {
  previousLayout = null;
  if (reducedMotion.matches || isFullPage(message)) return;
  previousLayout = {
    piles: new Map(all(".pile").map((pile) => [pile.id, pile.childElementCount])),
    melds: new Set(all(".seat .group[id]").map((meld) => meld.id)),
    held: new Map(all("#hand [data-face]").map((piece) => [piece.id, boxOf(piece)])),
    latest: boxOf(document.querySelector(".pile.latest > :last-child")),
  };
});

// An animation frame runs after the other listeners, and still before the browser paints.
afterPush(() => previousLayout && requestAnimationFrame(animateChanges.bind(null, previousLayout)));

function animateChanges({ piles, melds, held, latest }) {
  const grownBy = (pile) => pile.childElementCount - piles.get(pile.id);
  for (const pile of all(".pile").filter((each) => grownBy(each) === 1)) {
    animateFrom(pile.lastElementChild, (pile.dataset.side === "near" && playedBox) || plateBoxOf(pile), 2.2);
    if (pile.dataset.side === "near") playedBox = null;
  }
  const wasClaimed = all(".pile").some((pile) => grownBy(pile) === -1);
  for (const meld of all(".seat .group[id]").filter(({ id }) => !melds.has(id))) {
    animateFrom(meld, (wasClaimed && latest) || plateBoxOf(meld), 1.6);
  }
  if (document.querySelector("[data-lifted]")) return;
  for (const piece of all("#hand [data-face]")) {
    if (held.has(piece.id)) animateFrom(piece, held.get(piece.id));
    else piece.animate({ offset: 0, transform: "translateY(-28px)", opacity: 0 }, TIMING);
  }
}
