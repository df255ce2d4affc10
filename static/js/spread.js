// Places the cards of the hand: in vertical stacks where the style sheet allows and they fit, or
// else in rows with a gap between stacks. The style sheet gives every size.

import { pieces, stacks as stacksHeld } from "./hand.js";
import { afterPush } from "./pushes.js";

const NARROWEST_COLUMN = 42;
const NARROWEST_STRIP = 34;
const GAP = 3;
const BETWEEN_STACKS = 5;
const TUCK = 4;
const MOST_ROWS = 6;

const table = document.getElementById("table");
const hand = document.getElementById("hand");

/** Cut into that many parts, as evenly as may be. */
function cut(cards, parts) {
  const size = Math.ceil(cards.length / parts);
  return Array.from({ length: Math.ceil(cards.length / size) }, (_, n) => cards.slice(n * size, (n + 1) * size));
}

function inStacks(stacks, { width, height, cardWidth, cardHeight, stackStep }) {
  const tallest = Math.floor((height - 4) / stackStep);
  const columns = stacks.flatMap((stack) => cut(stack, Math.ceil(stack.length / tallest)));
  const pitch = Math.min(cardWidth + GAP, width / columns.length);
  if (!(pitch >= NARROWEST_COLUMN)) return null;
  const left = (width - pitch * columns.length + GAP) / 2;
  return columns.flatMap((column, n) => {
    const top = Math.max(0, height - cardHeight - (column.length - 1) * stackStep);
    return column.map((_, depth) => {
      const y = top + depth * stackStep;
      return { x: left + n * pitch, y, width: pitch - GAP, height: Math.min(cardHeight, height - y) };
    });
  });
}

function inRows(stacks, { width, height, cardWidth, cardHeight, rowStep, strip }) {
  const cards = stacks.flat();
  const fitting = (shown) => Math.floor((width - cardWidth) / shown) + 1;
  const mostRows = Math.max(1, Math.floor((height - cardHeight) / rowStep) + 1);
  const count = Math.min(mostRows, Math.ceil(cards.length / fitting(strip)));
  const whole = (rowCount) => wholeStacks(stacks, rowCount, fitting(NARROWEST_STRIP));
  const rows = whole(count) ?? whole(Math.min(mostRows, count + 1)) ?? cut(cards, count);
  const firsts = new Set(stacks.map(([first]) => first));
  const gapsIn = (row) => row.slice(1).filter((card) => firsts.has(card)).length * BETWEEN_STACKS;
  const step = Math.min(cardWidth - TUCK, ...rows.map((row) => (width - gapsIn(row)) / row.length));
  return rows.flatMap((row, n) => {
    const left = (width - gapsIn(row) - row.length * step) / 2;
    const y = height - cardHeight - (rows.length - 1 - n) * rowStep;
    return row.map((_, place) => {
      const isUnderNext = place + 1 < row.length && !firsts.has(row[place + 1]);
      const x = left + place * step + gapsIn(row.slice(0, place + 1));
      return { x, y, width: step + (isUnderNext ? TUCK : 0), height: n + 1 < rows.length ? rowStep - 2 : cardHeight };
    });
  });
}

/** While cards arrive, each has its final width and none moves by more than a place. */
function asDealt(stacks, expected, { width, height, cardWidth, cardHeight, rowStep }) {
  const rows = Math.max(1, Math.floor((height - cardHeight) / rowStep) + 1);
  const perRow = Math.ceil(expected / rows);
  const step = Math.min(cardWidth - TUCK, (width - TUCK) / perRow);
  const left = (width - perRow * step - TUCK) / 2;
  return stacks.flat().map((_, n, cards) => ({
    x: left + (n % perRow) * step,
    y: height - cardHeight - (rows - 1 - Math.floor(n / perRow)) * rowStep,
    width: step + TUCK,
    height: n + perRow < cards.length ? rowStep - 2 : cardHeight,
  }));
}

/** The most even rows that break no stack, if there are any. */
function wholeStacks(stacks, count, longest) {
  if (count === 1) return stacks.length && stacks.flat().length <= longest ? [stacks.flat()] : null;
  const unevenness = (rows) => rows.reduce((sum, row) => sum + row.length ** 2, 0);
  let best = null;
  for (let taken = 1; taken < stacks.length; taken++) {
    const row = stacks.slice(0, taken).flat();
    const rest = row.length <= longest && wholeStacks(stacks.slice(taken), count - 1, longest);
    if (rest && (!best || unevenness([row, ...rest]) < unevenness(best))) best = [row, ...rest];
  }
  return best;
}

function spread() {
  const cards = pieces();
  if (!hand.clientWidth) return;
  const stacks = stacksHeld();
  const style = getComputedStyle(hand);
  const size = (name) => parseFloat(style.getPropertyValue(name));
  const expected = Number(hand.dataset.expects ?? 0);
  if (size("--least-strip")) {
    // The style sheet makes room for a hand that needs more rows.
    const perRow = Math.floor((hand.clientWidth - size("--card-width")) / size("--least-strip")) + 1;
    table.dataset.handRows = Math.min(MOST_ROWS, Math.ceil(Math.max(cards.length, expected) / perRow));
  }
  if (!cards.length) return;
  const room = {
    width: hand.clientWidth,
    height: hand.clientHeight,
    cardWidth: size("--card-width"),
    cardHeight: size("--card-height"),
    stackStep: size("--stack-step"),
    rowStep: size("--row-step"),
    strip: size("--strip"),
  };
  const stacked = room.stackStep ? inStacks(stacks, room) : null;
  table.dataset.spread = stacked ? "stacks" : "rows";
  (stacked ?? (expected ? asDealt(stacks, expected, room) : inRows(stacks, room))).forEach(({ x, y, width, height }, n) => {
    // Not in the style sheet, where it would start again for each card that a morph moves along.
    if (expected && !cards[n].style.left) cards[n].animate({ opacity: [0, 1] }, 200);
    Object.assign(cards[n].style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    cards[n].style.setProperty("--place", n);
  });
}

afterPush(spread);
new ResizeObserver(spread).observe(hand);
// A card was dropped elsewhere, or the player chose rows.
new MutationObserver(spread).observe(hand, { childList: true });
document.addEventListener("change", spread);
