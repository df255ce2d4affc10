// This module selects the cards that a finger swipes over, or deselects them if the first was already selected. Swiping
// back undoes the change.

import { select, selection } from "./hand.js";

const SAMPLE_STEP_PX = 6;

export function startSwipeSelect(first, start) {
  const before = selection();
  const trail = [first];
  let last = start;

  function visit(x, y) {
    const piece = document.elementFromPoint(x, y)?.closest("#hand [data-face]");
    if (trail.includes(piece)) trail.length = trail.indexOf(piece) + 1;
    else if (piece) trail.push(piece);
  }

  return {
    move(dx, dy) {
      // A fast swipe reports only a few points, so the line between them is sampled too.
      const [x, y] = [start.x + dx, start.y + dy];
      const samples = Math.ceil(Math.hypot(x - last.x, y - last.y) / SAMPLE_STEP_PX);
      for (let n = 1; n <= samples; n++) visit(last.x + ((x - last.x) * n) / samples, last.y + ((y - last.y) * n) / samples);
      last = { x, y };
      const others = before.filter((piece) => !trail.includes(piece));
      select(before.includes(first) ? others : [...others, ...trail]);
    },
    end() {},
  };
}
