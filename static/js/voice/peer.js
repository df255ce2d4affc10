// One connection. When it does not come up, or goes down, it greets its peer again and is replaced.

import { send } from "../socket.js";
import { Meter } from "./meter.js";

const PATIENCE = 10000;

export class Peer {
  isLate = false;
  audio = document.body.appendChild(new Audio());
  #heard = new Meter("inbound-rtp");
  #spoken = new Meter("media-source");
  #microphone;
  #connection;
  #onChange;
  #attempt;
  #retrying;

  /** Offers in answer to a hello, and answers an offer. */
  constructor({ kind, from, player, servers, data }, microphone, onChange) {
    this.id = from;
    this.audio.dataset.player = player;
    this.#microphone = microphone;
    this.#onChange = onChange;
    this.#connection = Object.assign(new RTCPeerConnection({ iceServers: servers }), {
      onicecandidate: ({ candidate }) => candidate && this.#tell("candidate", candidate),
      onconnectionstatechange: () => this.#watch(),
      ontrack: ({ track }) => {
        this.audio.srcObject = new MediaStream([track]);
        this.play();
      },
    });
    this.#watch();
    // Whatever goes wrong, the watch tries again.
    (kind === "offer" ? this.#answer(data) : this.#offer()).catch(() => {});
  }

  get isConnected() {
    return this.#connection.connectionState === "connected";
  }

  level() {
    return this.#heard.read(this.#connection.getReceivers()[0]);
  }

  ownLevel() {
    return this.#spoken.read(this.#connection.getSenders()[0]);
  }

  async hear({ kind, data }) {
    try {
      const { attempt, body } = JSON.parse(data);
      if (attempt !== this.#attempt) return;
      await (kind === "answer" ? this.#connection.setRemoteDescription(body) : this.#connection.addIceCandidate(body));
    } catch {
      // A candidate that this browser cannot use, or a signal for a connection that has closed.
    }
  }

  speakInto(track) {
    this.#microphone = track;
    return this.#connection.getSenders()[0]?.replaceTrack(track).catch(() => {});
  }

  play() {
    if (this.audio.srcObject) this.audio.play().catch(() => {});
  }

  close() {
    clearInterval(this.#retrying);
    this.#connection.close();
    this.audio.remove();
  }

  async #offer() {
    // Named, so that late answers to an earlier attempt are told apart.
    this.#attempt = Math.random();
    this.#connection.addTransceiver("audio");
    await this.#describe("offer");
  }

  async #answer(data) {
    const { attempt, body } = JSON.parse(data);
    this.#attempt = attempt;
    await this.#connection.setRemoteDescription(body);
    this.#connection.getTransceivers()[0].direction = "sendrecv";
    await this.#describe("answer");
  }

  async #describe(kind) {
    await this.speakInto(this.#microphone);
    await this.#connection.setLocalDescription();
    this.#tell(kind, this.#connection.localDescription);
  }

  #tell(kind, body) {
    send({ voice: `${kind} ${this.id}`, data: JSON.stringify({ attempt: this.#attempt, body }) });
  }

  #watch() {
    if (this.isConnected) {
      this.#retrying = clearInterval(this.#retrying);
      this.isLate = false;
    } else {
      this.#retrying ??= setInterval(() => {
        this.isLate = true;
        this.#tell("hello");
        this.#onChange();
      }, PATIENCE);
    }
  }
}
