// The table's call: one connection to each other seat. Of two peers, the one with the lower number offers.

import { afterPush } from "../pushes.js";
import { send } from "../socket.js";
import { Peer } from "./peer.js";

const LOUD = 0.02;
const LISTEN_EVERY = 250;

/** By player. */
const peers = new Map();
const me = Number(document.body.dataset.player);
let microphone = null;
let listening;

const report = (why) => document.dispatchEvent(new CustomEvent("voice:trouble", { detail: why }));
const row = (player) => document.querySelector(`#people [data-player="${player}"]`);

export const isAlone = () => !peers.size;

export function speakInto(track) {
  microphone = track;
  for (const peer of peers.values()) peer.speakInto(track);
}

export function join() {
  send({ voice: "join", data: "" });
  listening ??= setInterval(markSpeakers, LISTEN_EVERY);
}

export function leave() {
  send({ voice: "leave", data: "" });
  for (const player of peers.keys()) hangUp(player);
  listening = clearInterval(listening);
  markSpeakers();
}

export function hear(signal) {
  const { kind, from, player } = signal;
  if (player === me) {
    if (kind === "hello") report("elsewhere");
  } else if (kind === "hello" && signal.me > from) {
    send({ voice: `hello ${from}`, data: "" });
  } else if (kind === "hello" || kind === "offer") {
    hangUp(player);
    peers.set(player, new Peer(signal, microphone, tellOfTrouble));
    followPeople();
  } else if (peers.get(player)?.id === from) {
    if (kind === "bye") hangUp(player);
    else peers.get(player).hear(signal);
  }
}

function hangUp(player) {
  peers.get(player)?.close();
  peers.delete(player);
}

let isTroubled = false;

/** Said once, and taken back when everyone is through. */
function tellOfTrouble() {
  const all = [...peers.values()];
  const now = all.some((peer) => peer.isLate) || (isTroubled && !all.every((peer) => peer.isConnected));
  if (now !== isTroubled) report(now ? "unreachable" : null);
  isTroubled = now;
}

function followPeople() {
  for (const [player, peer] of peers) {
    const { seated, muted } = row(player)?.dataset ?? {};
    // A seat's socket may be down while its call is still up.
    if (!row(player) || (seated === undefined && peer.isLate)) hangUp(player);
    else peer.audio.muted = muted !== undefined;
  }
}

async function markSpeakers() {
  followPeople();
  tellOfTrouble();
  const through = [...peers].filter(([, peer]) => peer.isConnected);
  const [own, ...heard] = await Promise.all([through[0]?.[1].ownLevel(), ...through.map(([, peer]) => peer.level())]);
  // The call may have been left in the meantime.
  const levels = new Map(listening ? through.map(([player, peer], index) => [player, peer.audio.muted ? 0 : heard[index]]) : []);
  if (listening) levels.set(me, (microphone?.enabled && own) || 0);
  for (const element of document.querySelectorAll(":is(#seats, #people) [data-player]")) {
    const level = levels.get(Number(element.dataset.player));
    if (level === undefined) element.removeAttribute("data-voiced");
    else element.dataset.voiced = level > LOUD ? "speaking" : "quiet";
  }
}

afterPush(followPeople);
// After a reload, a browser may play nothing until the first tap.
document.addEventListener("click", () => peers.forEach((peer) => peer.play()));
