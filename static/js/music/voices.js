// This module synthesises the instruments that play the tunes.

import { amplifier, envelope, filter, instruments, oscillator, playNoise } from "../sound/instruments.js";

function timbre(...harmonics) {
  const waves = new WeakMap();
  const sines = Float32Array.of(0, ...harmonics);
  return (context, ...rest) => {
    if (!waves.has(context)) waves.set(context, context.createPeriodicWave(new Float32Array(sines.length), sines));
    const node = oscillator(context, ...rest);
    node.setPeriodicWave(waves.get(context));
    return node;
  };
}

const plucked = timbre(1, 0.8, 0.62, 0.42, 0.25, 0.1, 0.03, 0.09, 0.11, 0.08, 0.05);
const hammered = timbre(1, 0.5, 0.24, 0.16, 0.08, 0.05, 0.02);
const blown = timbre(1, 0.28, 0.22, 0.07, 0.06, 0.025, 0.02);

/** Return a low-pass filter whose cutoff falls, because a string loses its upper harmonics first. */
function decayingLowpass(context, destination, at, pitch, brightness, time) {
  const node = filter(context, destination, "lowpass", pitch * brightness, 0);
  node.frequency.setTargetAtTime(Math.min(pitch * 2 + 400, node.frequency.value), at, time);
  return node;
}

function vibrato(context, source, at, length, cents) {
  const depth = amplifier(context, source.detune, 0);
  depth.gain.setValueAtTime(0, at + 0.2);
  depth.gain.linearRampToValueAtTime(cents, at + 0.7);
  oscillator(context, depth, at, length, 5.2);
}

function zheng(context, destination, at, { pitch, length, level }) {
  const ringTime = Math.min(1.1 + length, 3);
  const board = decayingLowpass(context, envelope(context, destination, at, level * 1.2, 0.003, ringTime), at, pitch, 12, 0.2);
  const string = plucked(context, board, at, ringTime, pitch);
  // A pluck stretches the string, so the note starts sharp.
  string.detune.setValueAtTime(14, at);
  string.detune.linearRampToValueAtTime(0, at + 0.07);
  if (length > 1 && level > 0.5) vibrato(context, string, at, ringTime, 22);
  instruments(context, destination, at).hiss(0, 2800, level * 0.3, 0.02);
}

function piano(context, destination, at, { pitch, length, level }) {
  const ringTime = Math.min(length + 0.5, 3.5);
  const damper = amplifier(context, destination, 1);
  damper.gain.setValueAtTime(1, at + ringTime - 0.4);
  damper.gain.linearRampToValueAtTime(0, at + ringTime);
  const board = decayingLowpass(context, envelope(context, damper, at, level * 0.65, 0.005, 3.5), at, pitch, 4 + 3 * level, 0.3);
  hammered(context, board, at, ringTime, pitch);
  hammered(context, amplifier(context, board, 0.3), at, ringTime, pitch * 1.001);
  instruments(context, destination, at).hiss(0, 700, level * 0.35, 0.04);
}

function dizi(context, destination, at, { pitch, length, level }) {
  const breath = amplifier(context, destination, 0);
  const end = length + 0.05;
  breath.gain.setValueAtTime(0, at);
  breath.gain.linearRampToValueAtTime(level * 0.42, at + Math.min(0.06, length / 3));
  breath.gain.linearRampToValueAtTime(level * 0.32, at + length * 0.8);
  breath.gain.linearRampToValueAtTime(0, at + end);
  const pipe = blown(context, breath, at, end, pitch);
  pipe.detune.setValueAtTime(length > 0.5 ? -70 : -20, at);
  pipe.detune.linearRampToValueAtTime(0, at + 0.07);
  if (length > 0.5) vibrato(context, pipe, at, end, 16);
  playNoise(context, filter(context, amplifier(context, breath, 0.35), "bandpass", pitch * 2, 2), at, end);
}

function block(context, destination, at, { pitch, level }) {
  instruments(context, destination, at).wood(0, pitch, level);
}

export const VOICES = { zheng, piano, dizi, block };
