// This module owns the selection of pieces in the hand. It keeps that state out of the HTML, so no push can disturb it.

import { prefers } from "./preferences.js";
import { afterPush } from "./fragments.js";
import { send } from "./socket.js";

let selected = [];
let isPreselected = false;
let lastTapPromptId = null;
let sentIds = [];
let previous = {};

export const pieces = () => [...document.querySelectorAll("#hand [data-face]")];
export const selection = () => selected.map((id) => document.getElementById(id)).filter(Boolean);

export const faces = (elements) => elements.map((piece) => piece.dataset.face).join(" ");
export const playButton = () => document.querySelector("#prompt [data-plays]");
const promptId = () => document.getElementById("prompt-id")?.value ?? null;
export const isSingleSelect = () => "single" in document.getElementById("hand").dataset;

export function stacks() {
  const found = [];
  for (const piece of pieces()) {
    if ("stack" in piece.dataset || !found.length) found.push([]);
    found[found.length - 1].push(piece);
  }
  return found;
}

/** Return the hand's buttons for these faces. Of two identical pieces, prefer the one whose stack matches best. */
export function findPieces(wanted) {
  const matchScore = (stack) => stack.filter((piece) => wanted.includes(piece.dataset.face)).length ** 2 / stack.length;
  const candidates = stacks().sort((a, b) => matchScore(b) - matchScore(a)).flat();
  return wanted.flatMap((face) => {
    const index = candidates.findIndex((piece) => piece.dataset.face === face);
    return index < 0 ? [] : candidates.splice(index, 1);
  });
}

export function toggle(piece) {
  // A player who taps a preselected card wants to play it, so the card stays selected.
  if (isPreselected && !isSingleSelect() && selected.includes(piece.id)) return;
  if (selected.includes(piece.id) && !isPreselected) select(selection().filter((other) => other !== piece));
  else select(isSingleSelect() || isPreselected ? [piece] : [...selection(), piece]);
}

export function select(elements, preselected = false) {
  selected = elements.map((piece) => piece.id);
  isPreselected = preselected;
  render();
}

export function play() {
  playButton()?.click();
}

/** Send the order that is on screen to the server. */
export function saveOrder() {
  renumber(pieces());
  send({ order: serializeOrder(pieces()) });
}

/** Return the faces of the given pieces, with "|" between stacks. */
function serializeOrder(kept) {
  return stacks().map((stack) => faces(stack.filter((piece) => kept.includes(piece)))).filter(Boolean).join(" | ");
}

/** Give identical pieces the ids that the server will give them, so that a morph keeps each in its place. */
function renumber(elements) {
  const chosen = selection();
  const copies = {};
  for (const piece of elements) {
    const { face } = piece.dataset;
    copies[face] = (copies[face] ?? 0) + 1;
    piece.id = `held-${face}-${copies[face]}`;
  }
  select(chosen, isPreselected);
}

function tap(piece) {
  const isSecondTap = selected.includes(piece.id) && !isPreselected && isSingleSelect();
  // A tap that was meant to deselect a piece must not play it just because the player's turn has begun.
  const isTooSoon = lastTapPromptId !== promptId() && document.querySelector("#moves[data-fresh]");
  lastTapPromptId = promptId();
  if (!isSecondTap || !playButton() || prefers("button-only")) toggle(piece);
  else if (!isTooSoon) play();
}

function render() {
  const chosen = selection();
  for (const piece of pieces()) piece.setAttribute("aria-pressed", chosen.includes(piece));
  document.dispatchEvent(new CustomEvent("hand:selected"));
}

afterPush(() => {
  const { hand, from } = document.getElementById("status").dataset;
  const now = { deal: `${hand}/${from}`, turn: playButton() && promptId() };
  if (now.deal !== previous.deal || (isPreselected && now.turn !== previous.turn)) selected = [];
  if (now.turn !== previous.turn) {
    // The move was accepted, so its cards are deselected. Some may still be in the hand, as after a failed throw.
    selected = selected.filter((id) => !sentIds.includes(id));
    sentIds = [];
  }
  const defaults = now.turn && now.turn !== previous.turn && !selection().length ? defaultSelection() : [];
  if (defaults.length) select(defaults, true);
  else select(selection(), isPreselected);
  previous = now;
});

/** Return the piece that was just drawn, or else the pieces of the only legal play. */
function defaultSelection() {
  const [drawn, { forced }] = [document.querySelector("#hand .drawn"), playButton().dataset];
  return drawn ? [drawn] : findPieces(forced?.split(" ") ?? []);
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
    if (!isSingleSelect()) select([]);
    return;
  }
  const played = selection();
  // The server knows pieces only by face, and would remove the last identical piece from a custom order.
  const kept = pieces().filter((piece) => !played.includes(piece));
  const hasTwin = kept.some((piece) => played.some((other) => other.dataset.face === piece.dataset.face));
  document.dispatchEvent(new CustomEvent("hand:played", { detail: played }));
  if (hasTwin && "arranged" in document.getElementById("hand").dataset) send({ order: serializeOrder(kept) });
  renumber([...kept, ...played]);
  // Cards stay selected until they leave the hand, so that a refused play does not lose the selection.
  if (isSingleSelect()) select([]);
  sentIds = selected;
});
