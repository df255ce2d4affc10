// Rotates the table so that the viewer, or the seat that a spectator follows, is at the near side.

import { afterPush } from "./fragments.js";

/**
 * Returns a position for each of `seatCount` seats, in turn order from the viewer, which is anticlockwise.
 * A position is a side, the number of seats on that side, and an index counted from the top or the left.
 */
function seatPositions(seatCount) {
  const flank = Math.floor(seatCount / 3);
  const along = (side, count) => Array.from({ length: count }, (_, index) => ({ side, index, count }));
  return [
    ...along("near", 1),
    ...along("right", flank).reverse(),
    ...along("across", seatCount - 1 - 2 * flank).reverse(),
    ...along("left", flank),
  ];
}

function placeSeats(table, seats, viewerSeat) {
  const positions = seatPositions(seats.length);
  const first = Math.max(0, seats.indexOf(viewerSeat));
  for (const element of table.querySelectorAll("[data-seat]")) {
    const distance = (seats.indexOf(element.dataset.seat) - first + positions.length) % positions.length;
    const { side, index, count } = positions[distance];
    element.dataset.side = side;
    element.style.setProperty("--side-index", index);
    element.style.setProperty("--side-count", count);
  }
}

// The server renders the seats once for all viewers, so only the browser knows whose teammates to mark.
function markTeammates(table, viewerSeat) {
  const members = [...table.querySelectorAll("[data-team]")];
  const team = members.find(({ dataset }) => dataset.seat === viewerSeat)?.dataset.team;
  for (const member of members) member.toggleAttribute("data-teammate", member.dataset.team === team);
}

afterPush(() => {
  const { me, from, phase, hand, quiet, seats } = document.getElementById("status").dataset;
  const table = document.getElementById("table");
  if (table.dataset.hand !== hand) {
    delete table.dataset.peeking;
    delete table.dataset.peeked;
  }
  // A room may ask for results not to open by themselves.
  if (quiet !== undefined && table.dataset.phase !== phase) table.toggleAttribute("data-peeking", true);
  const seatNumbers = seats.split(" ");
  Object.assign(table.dataset, { phase, hand, players: seatNumbers.length });
  document.body.toggleAttribute("data-watching", me === "");
  placeSeats(table, seatNumbers, from);
  markTeammates(table, from);
});

// A player can hide the settlement to look at the table, and then bring it back.
document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-peek]")) return;
  const table = document.getElementById("table");
  table.toggleAttribute("data-peeking");
  table.toggleAttribute("data-peeked", true);
});
