// This module manages the WebSocket. It shows the connection's state on <body>, detects a dead socket and reconnects.

import { socketFailed, socketOpened } from "./socket-blocked.js";
import { afterPush, isFullPage } from "./fragments.js";

const CLOSE_RELOAD = 4001;
const CLOSE_REFUSED = 4002;
const RETRIED_BY_HTMX = [1006, 1011, 1012, 1013];
const RESPONSE_TIMEOUT_MS = 5000;
const IDLE_TIMEOUT_MS = 25000;

let socket;
let substitute;
let wrapper;
let probeTimer;
let idleTimer;

const setConnectionState = (state) => (document.body.dataset.link = state);

/** Send a message if the socket is open. Nothing is queued, because a tap made offline must not be played later. */
export function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  else substitute?.(message);
}

/** Give the messages to this function, on a page that has no socket. */
export const sendWith = (receiver) => (substitute = receiver);

/** Request the full page, and reconnect if nothing arrives, because a phone's socket can die without closing. */
export function resync() {
  if (socket?.readyState !== WebSocket.OPEN) return;
  send({ do: "sync" });
  probeTimer ??= setTimeout(replaceSocket, RESPONSE_TIMEOUT_MS);
}

function replaceSocket() {
  stopProbing();
  setConnectionState("lost");
  socket.onclose = null;
  socket.close();
  wrapper.reconnect();
}

function connect(url) {
  const attempt = new WebSocket(url);
  // A proxy may refuse the handshake, or may never answer it.
  const handshakeTimer = setInterval(() => {
    setConnectionState("lost");
    socketFailed();
  }, RESPONSE_TIMEOUT_MS);
  const onFailure = () => {
    clearInterval(handshakeTimer);
    socketFailed();
  };
  attempt.addEventListener("close", onFailure);
  attempt.addEventListener("open", () => {
    clearInterval(handshakeTimer);
    attempt.removeEventListener("close", onFailure);
    socketOpened();
  });
  return attempt;
}

function stopProbing() {
  clearTimeout(probeTimer);
  probeTimer = undefined;
}

function resyncIfSilentFor(delay) {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(resync, delay);
}

htmx.config.wsReconnectDelay = (tries) => Math.min(250 * 2 ** tries, 2000) * (0.5 + Math.random());
htmx.createWebSocket = (url) => (socket = connect(url));

afterPush((message) => {
  stopProbing();
  resyncIfSilentFor(IDLE_TIMEOUT_MS);
  if (isFullPage(message)) setConnectionState("live");
});

document.addEventListener("htmx:wsOpen", ({ detail }) => (wrapper = detail.socketWrapper));

document.addEventListener("htmx:wsClose", ({ detail: { event } }) => {
  stopProbing();
  setConnectionState(event.code === CLOSE_REFUSED ? "refused" : "lost");
  if (event.code === CLOSE_RELOAD) setTimeout(() => location.reload(), 1000);
  else if (![CLOSE_REFUSED, ...RETRIED_BY_HTMX].includes(event.code)) setTimeout(wrapper.reconnect, 1000);
});

document.addEventListener("htmx:wsConfigSend", (event) => {
  // htmx forgets the button if the focus moves first, as it does when a sheet closes.
  const { submitter } = event.detail.triggeringEvent;
  if (submitter?.name) event.detail.parameters[submitter.name] = submitter.value;
  event.detail.headers = null;
  if (document.body.dataset.link === "lost") event.preventDefault();
  else resyncIfSilentFor(RESPONSE_TIMEOUT_MS);
});

document.addEventListener("visibilitychange", () => document.hidden || resync());
addEventListener("online", resync);
addEventListener("offline", () => {
  if (!socket) return;
  // The server may be on this device, so the socket is probed before it is replaced.
  setConnectionState("lost");
  resync();
});
