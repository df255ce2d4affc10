// This module plays a tune by scheduling its notes a little ahead of the AudioContext's clock.

import { amplifier } from "../sound/instruments.js";
import { parseTune } from "./score.js";
import { TUNES } from "./tunes.js";
import { VOICES } from "./voices.js";

const VOLUME = 0.04;
// The lookahead is long, because a background tab's timers fire only once a second.
const LOOKAHEAD_SECONDS = 2.5;
const TICK_SECONDS = 0.4;
const LEAD_IN_SECONDS = 0.1;
const RING_OUT_SECONDS = 2;
const FADE_SECONDS = 0.6;

export const TRACK_COUNT = TUNES.length;

const scores = [];

function scoreOf(track) {
  const index = ((track % TRACK_COUNT) + TRACK_COUNT) % TRACK_COUNT;
  return (scores[index] ??= parseTune(TUNES[index]));
}

export const duration = (track) => scoreOf(track).length + RING_OUT_SECONDS;

/** Schedule the notes that begin between `from` and `to` seconds into a tune that starts at context time `start`. */
export function schedule(context, destination, { track = 0, pianoOnly = false, start = 0, from = 0, to = Infinity }) {
  for (const note of scoreOf(track).notes) {
    if (note.time < from || note.time >= to || (pianoOnly && note.voice === "block")) continue;
    VOICES[pianoOnly ? "piano" : note.voice](context, amplifier(context, destination, VOLUME), start + note.time, note);
  }
}

/**
 * Play a tune, and return a function that fades it out without calling `onEnd`. A suspended context pauses the tune.
 */
export function play(context, destination, { track = 0, pianoOnly = false, onEnd } = {}) {
  const [start, end] = [context.currentTime + LEAD_IN_SECONDS, duration(track)];
  const output = amplifier(context, destination, 1);
  const timer = setInterval(tick, TICK_SECONDS * 1000);
  let scheduled = 0;

  function tick() {
    const now = context.currentTime - start;
    if (context.state === "closed") return stop();
    if (now >= end) {
      stop();
      return onEnd?.();
    }
    // Notes that were missed while the page was frozen are dropped, or they would all play at once.
    schedule(context, output, { track, pianoOnly, start, from: Math.max(scheduled, now), to: now + LOOKAHEAD_SECONDS });
    scheduled = now + LOOKAHEAD_SECONDS;
  }

  function stop() {
    clearInterval(timer);
    output.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 7);
    setTimeout(() => output.disconnect(), FADE_SECONDS * 1000);
  }

  tick();
  return stop;
}
