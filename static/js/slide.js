// Sliding over cards selects them, or lowers them if the first was selected. Going back undoes it.

import { select, selection } from "./hand.js";

const SAMPLE_EVERY = 6;

export function startSlide(first, start) {
  const before = selection();
  const trail = [first];
  let last = start;

  function visit(x, y) {
    const piece = document.elementFromPoint(x, y)?.closest("#hand [data-face]");
    if (trail.includes(piece)) trail.length = trail.indexOf(piece) + 1;
    else if (piece) trail.push(piece);
  }

  return {
    follow(dx, dy) {
      // A quick finger reports only a few points, and the cards between them count too.
      const [x, y] = [start.x + dx, start.y + dy];
      const samples = Math.ceil(Math.hypot(x - last.x, y - last.y) / SAMPLE_EVERY);
      for (let n = 1; n <= samples; n++) visit(last.x + ((x - last.x) * n) / samples, last.y + ((y - last.y) * n) / samples);
      last = { x, y };
      const others = before.filter((piece) => !trail.includes(piece));
      select(before.includes(first) ? others : [...others, ...trail]);
    },
    end() {},
  };
}
