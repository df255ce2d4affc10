// This module asks the server to name the selected pieces, and disables the Play button if they are no legal play.

import { faces, isSingleSelect, playButton, selection } from "./hand.js";
import { afterPush, isFullPage } from "./fragments.js";
import { send } from "./socket.js";

// Requests are throttled, because a swipe changes the selection faster than the socket's rate limit allows.
const THROTTLE_MS = 70;

let lastRequestKey = "";
let requestedAt = -Infinity;
let requestTimer;
let preferred = { cards: "", reading: "" };

const preview = () => document.getElementById("preview");

/** Choose which reading of the selection to play, where wild cards allow several. */
export function preferReading(reading) {
  preferred = { cards: faces(selection()), reading };
  updatePreview();
}

function requestPreview(cards) {
  clearTimeout(requestTimer);
  if (!cards) return;
  requestTimer = setTimeout(() => {
    requestedAt = performance.now();
    send({ selection: cards });
  }, requestedAt + THROTTLE_MS - performance.now());
}

function updatePreview() {
  const [button, selected] = [playButton(), selection()];
  const cards = button || !isSingleSelect() ? faces(selected) : "";
  const requestKey = cards && `${document.getElementById("status").dataset.step}/${Boolean(button)}/${cards}`;
  // The preview of a card selection stays until the next one arrives, so that it does not flicker.
  if (!requestKey || (requestKey !== lastRequestKey && isSingleSelect())) preview().replaceChildren();
  if (requestKey !== lastRequestKey) requestPreview(cards);
  lastRequestKey = requestKey;

  const reading = chooseReading(cards);
  document.getElementById("moves").toggleAttribute("data-selecting", Boolean(button));
  if (!button) return;
  const fits = selected.length >= button.dataset.least && selected.length <= button.dataset.most;
  button.value = `${button.dataset.plays} ${cards}${reading && ` as ${reading}`}`;
  const mayBeLegal = isSingleSelect() ? cards === (button.dataset.forced ?? cards) : !isKnownIllegal(cards);
  button.disabled = !fits || !mayBeLegal;
}

/** A player need not wait for the preview on a slow connection, since the server checks the move anyway. */
function isKnownIllegal(cards) {
  return preview().dataset.names === cards && preview().childElementCount > 0 && !preview().querySelector("[data-legal]");
}

/** Return the preferred reading if the server offers it, or else the strongest. */
function chooseReading(cards) {
  const wanted = preferred.cards === cards ? preferred.reading : "";
  if (preview().dataset.names !== cards) return wanted;
  const offers = [...preview().querySelectorAll("[data-reading]")];
  const chosen = offers.find((offer) => offer.dataset.reading === wanted) ?? offers[0];
  for (const offer of offers) offer.setAttribute("aria-pressed", offer === chosen);
  return chosen?.dataset.reading ?? "";
}

document.addEventListener("hand:selected", updatePreview);

afterPush((message) => {
  if (isFullPage(message)) lastRequestKey = "";
  updatePreview();
});

document.addEventListener("click", ({ target }) => {
  const offer = target.closest("[data-reading]");
  if (offer) preferReading(offer.dataset.reading);
});
