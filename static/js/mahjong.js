// This is the entry point for mahjong tables. It preloads the tiles, and tells the style sheets the board's size.

import "./claim-bar.js";
import "./river-sheet.js";
import "./tile-animation.js";

// Every tile image is preloaded, so that none flickers when it first appears.
const images = [];
for (const [suit, numbers] of Object.entries({ m: 9, p: 9, s: 9, z: 7, f: 8 })) {
  for (let number = 1; number <= numbers; number++) {
    const src = new URL(`../tiles/${number}${suit}.svg`, import.meta.url);
    images.push(Object.assign(new Image(), { src }));
  }
}

// The tiles shrink to the room that notices and the coach leave. Old phones lack the container units that would do this.
new ResizeObserver(([{ contentRect }]) => {
  const { style } = document.getElementById("table");
  style.setProperty("--board-width", `${contentRect.width}px`);
  style.setProperty("--board-height", `${contentRect.height}px`);
}).observe(document.getElementById("centre"));
