// This module lays out a hand of cards. It uses vertical stacks where the style sheet allows them and they fit, or else
// rows with a gap between stacks. The style sheet supplies the sizes.

import { pieces, stacks as handStacks } from "./hand.js";
import { afterPush } from "./fragments.js";

const MIN_COLUMN_PX = 42;
const MIN_STRIP_PX = 34;
const COLUMN_GAP_PX = 3;
const STACK_GAP_PX = 5;
const OVERLAP_PX = 4;
const MAX_ROWS = 6;

const table = document.getElementById("table");
const hand = document.getElementById("hand");

/** Split the cards into that many parts, as evenly as possible. */
function splitEvenly(cards, parts) {
  const size = Math.ceil(cards.length / parts);
  return Array.from({ length: Math.ceil(cards.length / size) }, (_, n) => cards.slice(n * size, (n + 1) * size));
}

function layOutStacks(stacks, { width, height, cardWidth, cardHeight, stackStep }) {
  const maxPerColumn = Math.floor((height - 4) / stackStep);
  const columns = stacks.flatMap((stack) => splitEvenly(stack, Math.ceil(stack.length / maxPerColumn)));
  const pitch = Math.min(cardWidth + COLUMN_GAP_PX, width / columns.length);
  if (!(pitch >= MIN_COLUMN_PX)) return null;
  const left = (width - pitch * columns.length + COLUMN_GAP_PX) / 2;
  return columns.flatMap((column, n) => {
    const top = Math.max(0, height - cardHeight - (column.length - 1) * stackStep);
    return column.map((_, depth) => {
      const y = top + depth * stackStep;
      return { x: left + n * pitch, y, width: pitch - COLUMN_GAP_PX, height: Math.min(cardHeight, height - y) };
    });
  });
}

function layOutRows(stacks, { width, height, cardWidth, cardHeight, rowStep, strip }) {
  const cards = stacks.flat();
  const cardsPerRow = (shown) => Math.floor((width - cardWidth) / shown) + 1;
  const maxRows = Math.max(1, Math.floor((height - cardHeight) / rowStep) + 1);
  const count = Math.min(maxRows, Math.ceil(cards.length / cardsPerRow(strip)));
  const balanced = (rowCount) => balancedRows(stacks, rowCount, cardsPerRow(MIN_STRIP_PX));
  const rows = balanced(count) ?? balanced(Math.min(maxRows, count + 1)) ?? splitEvenly(cards, count);
  const firsts = new Set(stacks.map(([first]) => first));
  const gapsIn = (row) => row.slice(1).filter((card) => firsts.has(card)).length * STACK_GAP_PX;
  const step = Math.min(cardWidth - OVERLAP_PX, ...rows.map((row) => (width - gapsIn(row)) / row.length));
  return rows.flatMap((row, n) => {
    const left = (width - gapsIn(row) - row.length * step) / 2;
    const y = height - cardHeight - (rows.length - 1 - n) * rowStep;
    return row.map((_, place) => {
      const isUnderNext = place + 1 < row.length && !firsts.has(row[place + 1]);
      const x = left + place * step + gapsIn(row.slice(0, place + 1));
      return { x, y, width: step + (isUnderNext ? OVERLAP_PX : 0), height: n + 1 < rows.length ? rowStep - 2 : cardHeight };
    });
  });
}

/** Lay out a partly dealt hand at its final card width, so that no card moves by more than one place. */
function layOutWhileDealing(stacks, expected, { width, height, cardWidth, cardHeight, rowStep }) {
  const rows = Math.max(1, Math.floor((height - cardHeight) / rowStep) + 1);
  const perRow = Math.ceil(expected / rows);
  const step = Math.min(cardWidth - OVERLAP_PX, (width - OVERLAP_PX) / perRow);
  const left = (width - perRow * step - OVERLAP_PX) / 2;
  return stacks.flat().map((_, n, cards) => ({
    x: left + (n % perRow) * step,
    y: height - cardHeight - (rows - 1 - Math.floor(n / perRow)) * rowStep,
    width: step + OVERLAP_PX,
    height: n + perRow < cards.length ? rowStep - 2 : cardHeight,
  }));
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

function layOutHand() {
  const cards = pieces();
  if (!hand.clientWidth) return;
  const stacks = handStacks();
  const style = getComputedStyle(hand);
  const size = (name) => parseFloat(style.getPropertyValue(name));
  const expected = Number(hand.dataset.expects ?? 0);
  if (size("--least-strip")) {
    // The style sheet makes room for a hand that needs more rows.
    const perRow = Math.floor((hand.clientWidth - size("--card-width")) / size("--least-strip")) + 1;
    table.dataset.handRows = Math.min(MAX_ROWS, Math.ceil(Math.max(cards.length, expected) / perRow));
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
  table.dataset.spread = stacked ? "stacks" : "rows";
  (stacked ?? (expected ? layOutWhileDealing(stacks, expected, sizes) : layOutRows(stacks, sizes))).forEach(({ x, y, width, height }, n) => {
    // The fade is not a CSS animation, because that would restart for each card that a morph moves.
    if (expected && !cards[n].style.left) cards[n].animate({ opacity: [0, 1] }, 200);
    Object.assign(cards[n].style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    cards[n].style.setProperty("--place", n);
  });
}

afterPush(layOutHand);
new ResizeObserver(layOutHand).observe(hand);
// The layout also changes when a card is dragged elsewhere, or when the player switches to rows.
new MutationObserver(layOutHand).observe(hand, { childList: true });
document.addEventListener("change", layOutHand);
