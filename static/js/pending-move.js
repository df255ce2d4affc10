// This module shows a tap's effect before the server has answered. The button looks pressed and the played pieces leave
// the hand. If the server refuses, or never answers, they come back.

import { afterPush, hasFragment } from "./fragments.js";

const GIVE_UP_MS = 5000;

let pending = { button: null, pieceIds: [] };
let submitter;
let giveUpTimer;

function render() {
  for (const element of document.querySelectorAll("[data-leaving], [data-sent]")) {
    if (!pending.pieceIds.includes(element.id)) element.removeAttribute("data-leaving");
    if (element !== pending.button) element.removeAttribute("data-sent");
  }
  for (const id of pending.pieceIds) document.getElementById(id)?.toggleAttribute("data-leaving", true);
  pending.button?.toggleAttribute("data-sent", true);
}

function settle() {
  clearTimeout(giveUpTimer);
  pending = { button: null, pieceIds: [] };
  render();
}

document.addEventListener("htmx:wsConfigSend", ({ detail }) => (submitter = detail.triggeringEvent.submitter));

document.addEventListener("htmx:wsAfterSend", () => {
  clearTimeout(giveUpTimer);
  giveUpTimer = setTimeout(settle, GIVE_UP_MS);
  pending.button = submitter;
  render();
});

// The pieces' ids are read a moment later, because hand.js renumbers them after it has announced the play.
document.addEventListener("hand:played", ({ detail: played }) => {
  queueMicrotask(() => {
    pending.pieceIds = played.map(({ id }) => id);
    render();
  });
});

afterPush((message) => {
  // Other players' moves and chat may arrive first, but only the answer to a move changes this player's prompt.
  const isMove = pending.pieceIds.length || pending.button?.closest("#moves");
  if (!isMove || hasFragment(message, "prompt") || hasFragment(message, "refusal")) settle();
  else render();
});
