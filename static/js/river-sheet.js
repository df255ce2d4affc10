// This module fills the sheet that shows one seat's discards, melds and flowers enlarged.

import { afterPush } from "./fragments.js";

const sheet = document.getElementById("river-sheet");

let seat;

function fillSheet() {
  const originals = ["pile", "melds", "flowers"].map((part) => document.getElementById(`${part}-${seat}`));
  if (!originals[0]) return sheet.close();
  const copies = originals.map((original) => original.cloneNode(true));
  for (const element of copies.flatMap((copy) => [copy, ...copy.children])) element.removeAttribute("id");
  document.getElementById("river-title").textContent = document.getElementById(`enlarge-${seat}`).getAttribute("aria-label");
  document.getElementById("river-tiles").replaceChildren(...copies);
}

document.getElementById("discards").addEventListener("click", ({ target }) => {
  seat = target.closest(".river").dataset.seat;
  fillSheet();
});

afterPush(() => sheet.hasAttribute("open") && fillSheet());
