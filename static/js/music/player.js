// Plays a tune, a little ahead of the context's clock.

import { amplifier } from "../sound/instruments.js";
import { score } from "./score.js";
import { TUNES } from "./tunes.js";
import { VOICES } from "./voices.js";

const LEVEL = 0.04;
// A background tab's timers fire only once a second.
const AHEAD = 2.5;
const TICK = 0.4;
const LEAD_IN = 0.1;
const RING_OUT = 2;
const FADE = 0.6;

export const TRACKS = TUNES.length;

const scores = [];

function scoreOf(track) {
  const index = ((track % TRACKS) + TRACKS) % TRACKS;
  return (scores[index] ??= score(TUNES[index]));
}

export const duration = (track) => scoreOf(track).length + RING_OUT;

/** Schedules the notes that begin from `from` up to `to` seconds into a tune which starts at context time `start`. */
export function schedule(context, destination, { track = 0, pianoOnly = false, start = 0, from = 0, to = Infinity }) {
  for (const note of scoreOf(track).notes) {
    if (note.time < from || note.time >= to || (pianoOnly && note.voice === "block")) continue;
    VOICES[pianoOnly ? "piano" : note.voice](context, amplifier(context, destination, LEVEL), start + note.time, note);
  }
}

/** Returns a function that fades the tune out; `onEnd` is then never called. A suspended context pauses the tune. */
export function play(context, destination, { track = 0, pianoOnly = false, onEnd } = {}) {
  const [start, end] = [context.currentTime + LEAD_IN, duration(track)];
  const output = amplifier(context, destination, 1);
  const timer = setInterval(tick, TICK * 1000);
  let scheduled = 0;

  function tick() {
    const now = context.currentTime - start;
    if (context.state === "closed") return stop();
    if (now >= end) {
      stop();
      return onEnd?.();
    }
    // Notes missed while the page was frozen are dropped, not played in a heap.
    schedule(context, output, { track, pianoOnly, start, from: Math.max(scheduled, now), to: now + AHEAD });
    scheduled = now + AHEAD;
  }

  function stop() {
    clearInterval(timer);
    output.gain.setTargetAtTime(0, context.currentTime, FADE / 7);
    setTimeout(() => output.disconnect(), FADE * 1000);
  }

  tick();
  return stop;
}
