// This module lays out a hand of cards. It uses vertical stacks where the style sheet allows them and they fit, or else
// overlapping rows. The style sheet supplies the sizes.

import { pieces, selection, stacks as handStacks } from "./hand.js";
import { afterPush } from "./fragments.js";
import "./play-layout.js";

const MIN_COLUMN_PX = 38;
const MIN_STRIP_PX = 34;
const COLUMN_GAP_PX = 2;
const STACK_GAP_PX = 5;
const RISE_PX = 9;
const MAX_SHOWN_SHARE = 0.8;
const MAX_ROWS = 6;
const LARGE_HAND = 49;

const table = document.getElementById("table");
const hand = document.getElementById("hand");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

// Each card has its place here: where it lies, how wide it is, and the width and height that stay in sight.
let places = new Map();

const rank = (card) => card.dataset.face.replace(/[SHCD]$/, "");
const rowsThatFit = ({ height, cardHeight, rowStep }) => Math.max(1, Math.floor((height - RISE_PX - cardHeight + 1) / rowStep) + 1);

/** Split the cards into that many parts, as evenly as possible. */
function splitEvenly(cards, parts) {
  const size = Math.ceil(cards.length / parts);
  return Array.from({ length: Math.ceil(cards.length / size) }, (_, n) => cards.slice(n * size, (n + 1) * size));
}

function layOutStacks(stacks, { width, height, cardWidth, cardHeight, stackStep }) {
  const maxPerColumn = Math.floor((height - RISE_PX) / stackStep);
  const columns = stacks.flatMap((stack) => splitEvenly(stack, Math.ceil(stack.length / maxPerColumn)));
  const pitch = Math.min(cardWidth + COLUMN_GAP_PX, width / columns.length);
  if (!(pitch >= MIN_COLUMN_PX)) return null;
  const [left, shown] = [(width - pitch * columns.length + COLUMN_GAP_PX) / 2, pitch - COLUMN_GAP_PX];
  return columns.flatMap((column, n) => {
    const top = Math.max(RISE_PX, height - cardHeight - (column.length - 1) * stackStep);
    return column.map((_, depth) => {
      const y = top + depth * stackStep;
      const tall = Math.min(cardHeight, height - y);
      return { x: left + n * pitch, y, width: shown, height: tall, shown, shownHeight: depth + 1 < column.length ? stackStep : tall, behind: column.slice(0, depth) };
    });
  });
}

/** Place rows of overlapping cards, with room for `longest` cards in each. A gap comes before each card in `apart`. */
function placeRows(rows, longest, apart, { width, height, cardWidth, cardHeight, rowStep, strip }) {
  const gapsIn = (row) => row.slice(1).filter((card) => apart.has(card)).length * STACK_GAP_PX;
  const stepsIn = (row) => Math.max(row.length, longest) - 1;
  const widestStep = Math.max(cardWidth * MAX_SHOWN_SHARE, Math.min(strip, cardWidth));
  const step = Math.min(widestStep, ...rows.map((row) => (width - cardWidth - gapsIn(row)) / stepsIn(row)));
  const left = (width - cardWidth - Math.max(...rows.map((row) => gapsIn(row) + stepsIn(row) * step))) / 2;
  return rows.flatMap((row, n) =>
    row.map((_, place) => ({
      x: left + place * step + gapsIn(row.slice(0, place + 1)),
      y: height - cardHeight - (rows.length - 1 - n) * rowStep,
      width: cardWidth,
      height: cardHeight,
      shown: place + 1 < row.length ? step : cardWidth,
      shownHeight: n + 1 < rows.length ? rowStep : cardHeight,
    })),
  );
}

function layOutRows(stacks, sizes) {
  const cards = stacks.flat();
  const cardsPerRow = (shown) => Math.floor((sizes.width - sizes.cardWidth) / shown) + 1;
  const maxRows = rowsThatFit(sizes);
  const count = Math.min(maxRows, Math.ceil(cards.length / cardsPerRow(sizes.strip)));
  const balanced = (rowCount) => balancedRows(stacks, rowCount, cardsPerRow(Math.min(sizes.strip, MIN_STRIP_PX)));
  const rows = balanced(count) ?? balanced(Math.min(maxRows, count + 1)) ?? splitEvenly(cards, count);
  // Stacks of one rank each need no gaps to be told apart, and a crowded row has no room for any.
  const needsGaps = stacks.some((stack) => stack.some((card) => rank(card) !== rank(stack[0])));
  const hasRoom = rows.every((row) => row.length <= cardsPerRow(MIN_STRIP_PX));
  return placeRows(rows, 0, new Set(needsGaps && hasRoom ? stacks.map(([first]) => first) : []), sizes);
}

/** Lay out a partly dealt hand at its final card width, so that no card moves by more than one place. */
function layOutWhileDealing(cards, expected, sizes) {
  const count = rowsThatFit(sizes);
  const perRow = Math.ceil(Math.max(expected, cards.length) / count);
  const rows = Array.from({ length: count }, (_, n) => cards.slice(n * perRow, (n + 1) * perRow));
  return placeRows(rows, perRow, new Set(), sizes);
}

/** Return the most even rows that split no stack, or null if there are none. */
function balancedRows(stacks, count, maxPerRow) {
  if (count === 1) return stacks.length && stacks.flat().length <= maxPerRow ? [stacks.flat()] : null;
  const unevenness = (rows) => rows.reduce((sum, row) => sum + row.length ** 2, 0);
  let best = null;
  for (let taken = 1; taken < stacks.length; taken++) {
    const row = stacks.slice(0, taken).flat();
    const rest = row.length <= maxPerRow && balancedRows(stacks.slice(taken), count - 1, maxPerRow);
    if (rest && (!best || unevenness([row, ...rest]) < unevenness(best))) best = [row, ...rest];
  }
  return best;
}

/** A card in a stack rises only with all those behind it, whose indices it would otherwise cover. */
function markRising() {
  const selected = selection();
  for (const [card, { behind = [] }] of places) {
    card.style.setProperty("--raised", behind.every((other) => selected.includes(other)) ? "" : "translateX(-2px)");
  }
}

function moveCard(card, place, order, isDealing) {
  const [{ x, y, width, height, shown, shownHeight }, old] = [place, places.get(card)];
  const sizes = { left: x, top: y, width: shown, height: shownHeight, "--shown": shown, "--card-width": width, "--card-height": height };
  for (const [name, size] of Object.entries(sizes)) card.style.setProperty(name, `${size}px`);
  card.style.setProperty("--place", order);
  if (reducedMotion.matches) return;
  // These are not CSS animations, because those would restart for each card that a morph moves.
  if (!old && isDealing) card.animate({ opacity: [0, 1] }, 200);
  if (old && (old.x !== x || old.y !== y)) card.firstElementChild.animate({ transform: [`translate(${old.x - x}px, ${old.y - y}px)`, "none"] }, { duration: 180, easing: "ease-out" });
}

function layOutHand() {
  const cards = pieces();
  if (!hand.clientWidth) return;
  const stacks = handStacks();
  const style = getComputedStyle(hand);
  const size = (name) => parseFloat(style.getPropertyValue(name));
  const expected = Number(hand.dataset.expects ?? 0);
  if (size("--least-strip")) {
    // The style sheet makes room for a hand that needs more rows, and may narrow the cards of a large one.
    const count = Math.max(cards.length, expected);
    table.toggleAttribute("data-large-hand", count >= LARGE_HAND);
    const perRow = Math.floor((hand.clientWidth - size("--card-width")) / size("--least-strip")) + 1;
    table.dataset.handRows = Math.min(MAX_ROWS, Math.ceil(count / perRow));
  }
  if (!cards.length) return;
  const sizes = {
    width: hand.clientWidth,
    height: hand.clientHeight,
    cardWidth: size("--card-width"),
    cardHeight: size("--card-height"),
    stackStep: size("--stack-step"),
    rowStep: size("--row-step"),
    strip: size("--strip"),
  };
  const stacked = sizes.stackStep ? layOutStacks(stacks, sizes) : null;
  const found = stacked ?? (expected ? layOutWhileDealing(cards, expected, sizes) : layOutRows(stacks, sizes));
  table.dataset.spread = stacked ? "stacks" : "rows";
  hand.style.setProperty("--step", `${Math.min(...found.map(({ shown }) => shown))}px`);
  cards.forEach((card, n) => moveCard(card, found[n], n, expected > 0));
  places = new Map(cards.map((card, n) => [card, found[n]]));
  markRising();
}

afterPush(layOutHand);
new ResizeObserver(layOutHand).observe(hand);
// The layout also changes when a card is dragged elsewhere, or when the player switches to rows.
new MutationObserver(layOutHand).observe(hand, { childList: true });
document.addEventListener("change", layOutHand);
document.addEventListener("hand:selected", markRising);
