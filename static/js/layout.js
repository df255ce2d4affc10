// Turns the table so that the viewer sits at the near side.

import { afterPush } from "./pushes.js";

const SIDES = ["near", "right", "across", "left"];

afterPush(() => {
  const { me, phase, hand, quiet } = document.getElementById("status").dataset;
  const table = document.getElementById("table");
  if (table.dataset.hand !== hand) {
    delete table.dataset.peeking;
    delete table.dataset.peeked;
  }
  // A room may ask for results not to open by themselves.
  if (quiet !== undefined && table.dataset.phase !== phase) table.toggleAttribute("data-peeking", true);
  Object.assign(table.dataset, { phase, hand });
  document.body.toggleAttribute("data-watching", me === "");
  for (const element of table.querySelectorAll("[data-seat]")) {
    element.dataset.side = SIDES[(element.dataset.seat - Number(me) + 4) % 4];
  }
});

// The settlement can be put aside to look at the table, and brought back.
document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-peek]")) return;
  const table = document.getElementById("table");
  table.toggleAttribute("data-peeking");
  table.toggleAttribute("data-peeked", true);
});
