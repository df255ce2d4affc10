// The server names the selection, and the Play button follows what it says.

import { faces, isSingle, playButton, selection } from "./hand.js";
import { afterPush, isWhole } from "./pushes.js";
import { send } from "./socket.js";

// A slide selects faster than a socket may send.
const GATHER = 70;

let asked = "";
let askedAt = -Infinity;
let asking;
let meant = { cards: "", reading: "" };

const preview = () => document.getElementById("preview");

/** Say which reading of the selection is meant, where it has several. */
export function mean(reading) {
  meant = { cards: faces(selection()), reading };
  follow();
}

function ask(cards) {
  clearTimeout(asking);
  if (!cards) return;
  asking = setTimeout(() => {
    askedAt = performance.now();
    send({ selection: cards });
  }, askedAt + GATHER - performance.now());
}

function follow() {
  const [button, raised] = [playButton(), selection()];
  const cards = button || !isSingle() ? faces(raised) : "";
  const question = cards && `${document.getElementById("status").dataset.step}/${Boolean(button)}/${cards}`;
  // A name for several cards stays until the next one comes, so that it does not flicker.
  if (!question || (question !== asked && isSingle())) preview().replaceChildren();
  if (question !== asked) ask(cards);
  asked = question;

  const reading = chooseReading(cards);
  document.getElementById("moves").toggleAttribute("data-selecting", Boolean(button));
  if (!button) return;
  const fits = raised.length >= button.dataset.least && raised.length <= button.dataset.most;
  button.value = `${button.dataset.plays} ${cards}${reading && ` as ${reading}`}`;
  const isLegal = isSingle() ? cards === (button.dataset.forced ?? cards) : preview().querySelector("[data-legal]");
  button.disabled = !fits || !isLegal;
}

/** The one that was asked for if it is on offer, or else the strongest. */
function chooseReading(cards) {
  const wanted = meant.cards === cards ? meant.reading : "";
  if (preview().dataset.names !== cards) return wanted;
  const offers = [...preview().querySelectorAll("[data-reading]")];
  const chosen = offers.find((offer) => offer.dataset.reading === wanted) ?? offers[0];
  for (const offer of offers) offer.setAttribute("aria-pressed", offer === chosen);
  return chosen?.dataset.reading ?? "";
}

document.addEventListener("hand:selected", follow);

afterPush((message) => {
  if (isWhole(message)) asked = "";
  follow();
});

document.addEventListener("click", ({ target }) => {
  const offer = target.closest("[data-reading]");
  if (offer) mean(offer.dataset.reading);
});
