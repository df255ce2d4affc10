// This module wraps one WebRTC connection. If it fails to connect or drops, it sends a new hello and is replaced.

import { send } from "../socket.js";
import { Meter } from "./meter.js";

const CONNECT_TIMEOUT_MS = 10000;

export class Peer {
  hasTimedOut = false;
  audio = document.body.appendChild(new Audio());
  #inboundMeter = new Meter("inbound-rtp");
  #outboundMeter = new Meter("media-source");
  #microphone;
  #connection;
  #onChange;
  #attempt;
  #retryTimer;

  /** Send an offer in reply to a hello, or an answer in reply to an offer. */
  constructor({ kind, from, player, servers, data }, microphone, onChange) {
    this.id = from;
    this.audio.dataset.player = player;
    this.#microphone = microphone;
    this.#onChange = onChange;
    this.#connection = Object.assign(new RTCPeerConnection({ iceServers: servers }), {
      onicecandidate: ({ candidate }) => candidate && this.#sendSignal("candidate", candidate),
      onconnectionstatechange: () => this.#watchConnection(),
      ontrack: ({ track }) => {
        this.audio.srcObject = new MediaStream([track]);
        this.play();
      },
    });
    this.#watchConnection();
    // Errors are ignored, because the retry timer starts a new attempt.
    (kind === "offer" ? this.#answer(data) : this.#offer()).catch(() => {});
  }

  get isConnected() {
    return this.#connection.connectionState === "connected";
  }

  level() {
    return this.#inboundMeter.read(this.#connection.getReceivers()[0]);
  }

  ownLevel() {
    return this.#outboundMeter.read(this.#connection.getSenders()[0]);
  }

  async handleSignal({ kind, data }) {
    try {
      const { attempt, body } = JSON.parse(data);
      if (attempt !== this.#attempt) return;
      await (kind === "answer" ? this.#connection.setRemoteDescription(body) : this.#connection.addIceCandidate(body));
    } catch {
      // This browser cannot use the candidate, or the connection has already closed.
    }
  }

  setMicrophone(track) {
    this.#microphone = track;
    return this.#connection.getSenders()[0]?.replaceTrack(track).catch(() => {});
  }

  play() {
    if (this.audio.srcObject) this.audio.play().catch(() => {});
  }

  close() {
    clearInterval(this.#retryTimer);
    this.#connection.close();
    this.audio.remove();
  }

  async #offer() {
    // Each attempt has an id, so that late answers to an earlier attempt can be ignored.
    this.#attempt = Math.random();
    this.#connection.addTransceiver("audio");
    await this.#sendDescription("offer");
  }

  async #answer(data) {
    const { attempt, body } = JSON.parse(data);
    this.#attempt = attempt;
    await this.#connection.setRemoteDescription(body);
    this.#connection.getTransceivers()[0].direction = "sendrecv";
    await this.#sendDescription("answer");
  }

  async #sendDescription(kind) {
    await this.setMicrophone(this.#microphone);
    await this.#connection.setLocalDescription();
    this.#sendSignal(kind, this.#connection.localDescription);
  }

  #sendSignal(kind, body) {
    send({ voice: `${kind} ${this.id}`, data: JSON.stringify({ attempt: this.#attempt, body }) });
  }

  #watchConnection() {
    if (this.isConnected) {
      this.#retryTimer = clearInterval(this.#retryTimer);
      this.hasTimedOut = false;
    } else {
      this.#retryTimer ??= setInterval(() => {
        this.hasTimedOut = true;
        this.#sendSignal("hello");
        this.#onChange();
      }, CONNECT_TIMEOUT_MS);
    }
  }
}
