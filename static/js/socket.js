// The connection: its state for all to see, and getting it back.

import { socketFailed, socketOpened } from "./blocked.js";
import { afterPush, isWhole } from "./pushes.js";

const RELOAD = 4001;
const TURNED_AWAY = 4002;
const RETRIED_BY_HTMX = [1006, 1011, 1012, 1013];
const PATIENCE = 5000;
const IDLE = 25000;

let socket;
let wrapper;
let probing;
let idling;

const setLink = (state) => (document.body.dataset.link = state);

/** Nothing is queued: a tap made offline must not be played later. */
export function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** Ask for the whole page. A phone's socket can die without closing, and silence tells. */
export function resync() {
  if (socket?.readyState !== WebSocket.OPEN) return;
  send({ do: "sync" });
  probing ??= setTimeout(replaceSocket, PATIENCE);
}

function replaceSocket() {
  stopProbing();
  setLink("lost");
  socket.onclose = null;
  socket.close();
  wrapper.reconnect();
}

function connect(url) {
  const attempt = new WebSocket(url);
  // A proxy may refuse the handshake, or may never answer it.
  const waiting = setInterval(() => {
    setLink("lost");
    socketFailed();
  }, PATIENCE);
  const failed = () => {
    clearInterval(waiting);
    socketFailed();
  };
  attempt.addEventListener("close", failed);
  attempt.addEventListener("open", () => {
    clearInterval(waiting);
    attempt.removeEventListener("close", failed);
    socketOpened();
  });
  return attempt;
}

function stopProbing() {
  clearTimeout(probing);
  probing = undefined;
}

function resyncIfSilentFor(delay) {
  clearTimeout(idling);
  idling = setTimeout(resync, delay);
}

htmx.config.wsReconnectDelay = (tries) => Math.min(250 * 2 ** tries, 2000) * (0.5 + Math.random());
htmx.createWebSocket = (url) => (socket = connect(url));

afterPush((message) => {
  stopProbing();
  resyncIfSilentFor(IDLE);
  if (isWhole(message)) setLink("live");
});

document.addEventListener("htmx:wsOpen", ({ detail }) => (wrapper = detail.socketWrapper));

document.addEventListener("htmx:wsClose", ({ detail: { event } }) => {
  stopProbing();
  setLink(event.code === TURNED_AWAY ? "refused" : "lost");
  if (event.code === RELOAD) setTimeout(() => location.reload(), 1000);
  else if (![TURNED_AWAY, ...RETRIED_BY_HTMX].includes(event.code)) setTimeout(wrapper.reconnect, 1000);
});

document.addEventListener("htmx:wsConfigSend", (event) => {
  // htmx forgets the button if the focus moves first, as it does when a sheet closes.
  const { submitter } = event.detail.triggeringEvent;
  if (submitter?.name) event.detail.parameters[submitter.name] = submitter.value;
  event.detail.headers = null;
  if (document.body.dataset.link === "lost") event.preventDefault();
  else resyncIfSilentFor(PATIENCE);
});

document.addEventListener("visibilitychange", () => document.hidden || resync());
addEventListener("online", resync);
addEventListener("offline", () => {
  // The hall may be on this very machine, so the socket is asked before it is given up.
  setLink("lost");
  resync();
});
