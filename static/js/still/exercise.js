// This is the entry point of a puzzle or a mistake. The table's own modules select the pieces, and a form sends the answer.

import "../common.js";
import "../layout.js";
import "../hint.js";
import "../drag.js";
import "../keyboard.js";
import "../sheets.js";
import { faces, selection } from "../hand.js";
import { sendWith } from "../socket.js";
import { loadFragments } from "./push.js";

const solution = document.getElementById("solution");
const puzzle = document.querySelector("[name=puzzle]")?.value ?? "";
const sorted = (text) => text.split(" ").sort().join(" ");

sendWith((message) => {
  if (message.selection) loadFragments(new URLSearchParams({ ...message, puzzle }));
  // A dragged order is not stored, so the page comes back sorted.
  else if (message.order === "") location.replace(location.href);
});

// A wide screen shows the solution beside the table already.
if (solution && !solution.offsetWidth) solution.showModal();

document.addEventListener("hand:selected", () => {
  const chosen = sorted(faces(selection()));
  for (const choice of document.querySelectorAll(".still-strip [data-hint]")) choice.setAttribute("aria-pressed", sorted(choice.dataset.hint) === chosen);
});
