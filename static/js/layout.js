// Rotates the table so that the viewer, or the seat that a spectator follows, is at the near side.

import { afterPush } from "./fragments.js";

const table = document.getElementById("table");

/**
 * Returns a position for each of `seatCount` seats, in turn order from the viewer, which is anticlockwise.
 * A position is a side, the number of seats on that side, and an index counted from the top or the left.
 */
function seatPositions(seatCount) {
  // A style sheet may say how many seats each flank holds, since that depends on the shape of the screen.
  const flank = Number(getComputedStyle(table).getPropertyValue("--flank-seats")) || Math.floor(seatCount / 3);
  const along = (side, count) => Array.from({ length: count }, (_, index) => ({ side, index, count }));
  return [
    ...along("near", 1),
    ...along("right", flank).reverse(),
    ...along("across", seatCount - 1 - 2 * flank).reverse(),
    ...along("left", flank),
  ];
}

function placeSeats() {
  const { from: viewerSeat, seats: numbers } = document.getElementById("status").dataset;
  const seats = numbers.split(" ");
  table.dataset.players = seats.length;
  table.toggleAttribute("data-many-seats", seats.length > 4);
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
function markTeammates(viewerSeat) {
  const members = [...table.querySelectorAll("[data-team]")];
  const team = members.find(({ dataset }) => dataset.seat === viewerSeat)?.dataset.team;
  for (const member of members) member.toggleAttribute("data-teammate", member.dataset.team === team);
}

afterPush(() => {
  const { me, from, phase, hand, quiet } = document.getElementById("status").dataset;
  if (table.dataset.hand !== hand) {
    delete table.dataset.peeking;
    delete table.dataset.peeked;
  }
  // A room may ask for results not to open by themselves.
  if (quiet !== undefined && table.dataset.phase !== phase) table.toggleAttribute("data-peeking", true);
  Object.assign(table.dataset, { phase, hand });
  document.body.toggleAttribute("data-watching", me === "");
  placeSeats();
  markTeammates(from);
});
matchMedia("(orientation: portrait)").onchange = placeSeats;

// A player can hide the settlement to look at the table, and then bring it back.
document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-peek]")) return;
  table.toggleAttribute("data-peeking");
  table.toggleAttribute("data-peeked", true);
});
