// This module runs the voice call as a WebRTC mesh, with one connection to each other seat. Of two peers, the one with
// the lower number sends the offer.

import { afterPush } from "../fragments.js";
import { send } from "../socket.js";
import { Peer } from "./peer.js";

const SPEAKING_LEVEL = 0.02;
const METER_INTERVAL_MS = 250;

/** The keys are player ids. */
const peers = new Map();
const me = Number(document.body.dataset.player);
let microphone = null;
let meterTimer;

const reportProblem = (reason) => document.dispatchEvent(new CustomEvent("voice:trouble", { detail: reason }));
const personRow = (player) => document.querySelector(`#people [data-player="${player}"]`);

export const isAlone = () => !peers.size;

export function setMicrophone(track) {
  microphone = track;
  for (const peer of peers.values()) peer.setMicrophone(track);
}

export function join() {
  send({ voice: "join", data: "" });
  meterTimer ??= setInterval(markSpeakers, METER_INTERVAL_MS);
}

export function leave() {
  send({ voice: "leave", data: "" });
  for (const player of peers.keys()) hangUp(player);
  meterTimer = clearInterval(meterTimer);
  markSpeakers();
}

export function handleSignal(signal) {
  const { kind, from, player } = signal;
  if (player === me) {
    if (kind === "hello") reportProblem("elsewhere");
  } else if (kind === "hello" && signal.me > from) {
    send({ voice: `hello ${from}`, data: "" });
  } else if (kind === "hello" || kind === "offer") {
    hangUp(player);
    peers.set(player, new Peer(signal, microphone, updateProblem));
    syncPeers();
  } else if (peers.get(player)?.id === from) {
    if (kind === "bye") hangUp(player);
    else peers.get(player).handleSignal(signal);
  }
}

function hangUp(player) {
  peers.get(player)?.close();
  peers.delete(player);
}

let isProblemReported = false;

/** Report an unreachable peer once, and clear the report when every peer is connected. */
function updateProblem() {
  const all = [...peers.values()];
  const now = all.some((peer) => peer.hasTimedOut) || (isProblemReported && !all.every((peer) => peer.isConnected));
  if (now !== isProblemReported) reportProblem(now ? "unreachable" : null);
  isProblemReported = now;
}

function syncPeers() {
  for (const [player, peer] of peers) {
    const { seated, muted } = personRow(player)?.dataset ?? {};
    // A seat's socket may be down while its call is still up.
    if (!personRow(player) || (seated === undefined && peer.hasTimedOut)) hangUp(player);
    else peer.audio.muted = muted !== undefined;
  }
}

async function markSpeakers() {
  syncPeers();
  updateProblem();
  const connected = [...peers].filter(([, peer]) => peer.isConnected);
  const [own, ...remote] = await Promise.all([connected[0]?.[1].ownLevel(), ...connected.map(([, peer]) => peer.level())]);
  // The player may have left the call while the levels were being read.
  const levels = new Map(meterTimer ? connected.map(([player, peer], index) => [player, peer.audio.muted ? 0 : remote[index]]) : []);
  if (meterTimer) levels.set(me, (microphone?.enabled && own) || 0);
  for (const element of document.querySelectorAll(":is(#seats, #people) [data-player]")) {
    const level = levels.get(Number(element.dataset.player));
    if (level === undefined) element.removeAttribute("data-voiced");
    else element.dataset.voiced = level > SPEAKING_LEVEL ? "speaking" : "quiet";
  }
}

afterPush(syncPeers);
// After a reload, a browser may play nothing until the first tap.
document.addEventListener("click", () => peers.forEach((peer) => peer.play()));
