// The selection. It lives here, not in the HTML, so that no push can disturb it.

import { prefers } from "./preferences.js";
import { afterPush } from "./pushes.js";
import { send } from "./socket.js";

let selected = [];
let isPreselected = false;
let tappedIn = null;
let sent = [];
let seen = {};

export const pieces = () => [...document.querySelectorAll("#hand [data-face]")];
export const selection = () => selected.map((id) => document.getElementById(id)).filter(Boolean);

export const faces = (elements) => elements.map((piece) => piece.dataset.face).join(" ");
export const playButton = () => document.querySelector("#prompt [data-plays]");
const promptId = () => document.getElementById("prompt-id")?.value ?? null;
export const isSingle = () => "single" in document.getElementById("hand").dataset;

export function stacks() {
  const found = [];
  for (const piece of pieces()) {
    if ("stack" in piece.dataset || !found.length) found.push([]);
    found[found.length - 1].push(piece);
  }
  return found;
}

/** The hand's own buttons for some faces. Of two twins, the one beside the most of the others. */
export function holding(wanted) {
  const share = (stack) => stack.filter((piece) => wanted.includes(piece.dataset.face)).length ** 2 / stack.length;
  const free = stacks().sort((a, b) => share(b) - share(a)).flat();
  return wanted.flatMap((face) => {
    const index = free.findIndex((piece) => piece.dataset.face === face);
    return index < 0 ? [] : free.splice(index, 1);
  });
}

export function toggle(piece) {
  // Whoever taps the cards that were raised for them means those cards.
  if (isPreselected && !isSingle() && selected.includes(piece.id)) return;
  if (selected.includes(piece.id) && !isPreselected) select(selection().filter((other) => other !== piece));
  else select(isSingle() || isPreselected ? [piece] : [...selection(), piece]);
}

export function select(elements, preselected = false) {
  selected = elements.map((piece) => piece.id);
  isPreselected = preselected;
  paint();
}

export function play() {
  playButton()?.click();
}

/** Tell the server the order on screen. */
export function storeOrder() {
  renumber(pieces());
  send({ order: orderOf(pieces()) });
}

/** The faces of some of the pieces, with a bar between stacks. */
function orderOf(kept) {
  return stacks().map((stack) => faces(stack.filter((piece) => kept.includes(piece)))).filter(Boolean).join(" | ");
}

/** Give like pieces the ids that the server will, so that a morph keeps each in its place. */
function renumber(elements) {
  const raised = selection();
  const copies = {};
  for (const piece of elements) {
    const { face } = piece.dataset;
    copies[face] = (copies[face] ?? 0) + 1;
    piece.id = `held-${face}-${copies[face]}`;
  }
  select(raised, isPreselected);
}

function tap(piece) {
  const isSecondTap = selected.includes(piece.id) && !isPreselected && isSingle();
  // A tap that was meant to lower a piece must not play it because the turn has just come.
  const isTooSoon = tappedIn !== promptId() && document.querySelector("#moves[data-fresh]");
  tappedIn = promptId();
  if (!isSecondTap || !playButton() || prefers("button-only")) toggle(piece);
  else if (!isTooSoon) play();
}

function paint() {
  const raised = selection();
  for (const piece of pieces()) piece.setAttribute("aria-pressed", raised.includes(piece));
  document.dispatchEvent(new CustomEvent("hand:selected"));
}

afterPush(() => {
  const { hand, from } = document.getElementById("status").dataset;
  const now = { deal: `${hand}/${from}`, turn: playButton() && promptId() };
  if (now.deal !== seen.deal || (isPreselected && now.turn !== seen.turn)) selected = [];
  if (now.turn !== seen.turn) {
    // The move was taken, though some of its cards may have stayed, as after a failed throw.
    selected = selected.filter((id) => !sent.includes(id));
    sent = [];
  }
  const obvious = now.turn && now.turn !== seen.turn && !selection().length ? obviousChoice() : [];
  if (obvious.length) select(obvious, true);
  else select(selection(), isPreselected);
  seen = now;
});

/** The piece that was just drawn, or else the only legal choice. */
function obviousChoice() {
  const [drawn, { forced }] = [document.querySelector("#hand .drawn"), playButton().dataset];
  return drawn ? [drawn] : holding(forced?.split(" ") ?? []);
}

document.addEventListener("click", ({ target }) => {
  const piece = target.closest("#hand [data-face]");
  if (piece) tap(piece);
  else if (target.closest("[data-sort]")) send({ order: "" });
  else if (target.matches("#table, .seat, .pile, .laid")) select([]);
});

document.addEventListener("htmx:wsBeforeSend", ({ target, detail }) => {
  const button = playButton();
  if (target.id !== "moves" || !button) return;
  if (JSON.parse(detail.message).action !== button.value || "stays" in button.dataset) {
    if (!isSingle()) select([]);
    return;
  }
  const played = selection();
  // The server knows pieces only by face, and takes the last like one out of a dragged order.
  const kept = pieces().filter((piece) => !played.includes(piece));
  const hasTwin = kept.some((piece) => played.some((other) => other.dataset.face === piece.dataset.face));
  document.dispatchEvent(new CustomEvent("hand:played", { detail: played }));
  if (hasTwin && "arranged" in document.getElementById("hand").dataset) send({ order: orderOf(kept) });
  renumber([...kept, ...played]);
  // Several cards stay selected until they leave, so that a refusal loses nothing.
  if (isSingle()) select([]);
  sent = selected;
});
