// Turns the table so that the viewer, or the seat that they follow, is at the near side.

import { afterPush } from "./pushes.js";

// By how many play, in turn order from the viewer.
const SIDES = { 1: ["near"], 2: ["near", "across"], 3: ["near", "right", "left"], 4: ["near", "right", "across", "left"] };

afterPush(() => {
  const { me, from, phase, hand, quiet, seats = "0123" } = document.getElementById("status").dataset;
  const table = document.getElementById("table");
  if (table.dataset.hand !== hand) {
    delete table.dataset.peeking;
    delete table.dataset.peeked;
  }
  // A room may ask for results not to open by themselves.
  if (quiet !== undefined && table.dataset.phase !== phase) table.toggleAttribute("data-peeking", true);
  Object.assign(table.dataset, { phase, hand, players: seats.length });
  document.body.toggleAttribute("data-watching", me === "");
  const sides = SIDES[seats.length];
  for (const element of table.querySelectorAll("[data-seat]")) {
    element.dataset.side = sides[(seats.indexOf(element.dataset.seat) - seats.indexOf(from) + sides.length) % sides.length];
  }
});

// The settlement can be put aside to look at the table, and brought back.
document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-peek]")) return;
  const table = document.getElementById("table");
  table.toggleAttribute("data-peeking");
  table.toggleAttribute("data-peeked", true);
});
