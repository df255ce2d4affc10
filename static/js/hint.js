// This module runs the Hint button. Each tap selects the next of the plays that the server listed on the button.

import { faces, findPieces, select, selection } from "./hand.js";
import { preferReading } from "./preview.js";

let shown = { list: "", index: -1, cards: "" };

function showNextHint(list) {
  const hints = list.split(",");
  // The list starts again if the player has since selected something else.
  const isContinuing = shown.list === list && shown.cards === faces(selection());
  const index = isContinuing ? (shown.index + 1) % hints.length : 0;
  const [cards, reading = ""] = hints[index].split(" as ");
  select(findPieces(cards.split(" ")));
  preferReading(reading);
  shown = { list, index, cards: faces(selection()) };
  // With nothing to play, the hint is to pass. The player still makes that move.
  if (!cards) document.getElementById("pass")?.focus({ focusVisible: true });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-hint]");
  if (button) showNextHint(button.dataset.hint);
});
