// This module speaks the players' calls one after another, from clips or in the device's own voice.

import { preferenceValue, prefers } from "../preferences.js";
import { audioContext, runningContext } from "./audio.js";
import { loadClips, playClips } from "./clips.js";
import { bestVoice, speakOnDevice } from "./device-voice.js";

const MAX_QUEUED_MS = 10000;
// Some speech engines never fire the end event, and neither does a clip while iOS has suspended audio.
const CALL_TIMEOUT_MS = 4000;

const queue = [];
let speaking = null;
let watchdog;

export const isSpeaking = () => Boolean(speaking);
export const speaksCantonese = () => preferenceValue("dialect") === "cantonese" && bestVoice()?.dialect === "cantonese";
const isWanted = () => prefers("speech") && !document.hidden;

/** Queue a call for speaking. `words` maps each dialect to its text, and `seat` picks the clips' voice. */
export function say(words, seat) {
  if (!words.mandarin || !isWanted()) return;
  // The fetch starts now, so that it overlaps the calls ahead of this one.
  const clips = audioContext() && !speaksCantonese() ? loadClips(audioContext(), words.mandarin, seat) : null;
  queue.push({ words, clips, staleAt: performance.now() + MAX_QUEUED_MS });
  if (!speaking) speakNext();
}

async function speakNext() {
  clearTimeout(watchdog);
  while (queue.length && performance.now() > queue[0].staleAt) queue.shift();
  const call = (speaking = queue.shift());
  if (!call) return void document.dispatchEvent(new CustomEvent("speech:ended"));
  watchdog = setTimeout(skipCall, call.staleAt - performance.now());
  const buffers = await call.clips;
  if (speaking !== call) return;
  clearTimeout(watchdog);
  watchdog = setTimeout(skipCall, CALL_TIMEOUT_MS);
  const onEnd = () => speaking === call && speakNext();
  // Speech speeds up as the queue grows, so that no call has to be skipped. A clip speeds up less, because its pitch rises too.
  if (buffers && runningContext()) call.stop = playClips(runningContext(), buffers, Math.min(1 + 0.06 * queue.length, 1.25), onEnd);
  else call.stop = speakOnDevice(call.words, Math.min(1.15 + 0.25 * queue.length, 2), onEnd);
  if (!call.stop) speakNext();
}

function skipCall() {
  speaking.stop?.();
  speakNext();
}

function stopIfUnwanted() {
  if (!speaking || isWanted()) return;
  queue.length = 0;
  skipCall();
}

for (const type of ["visibilitychange", "preference:changed"]) document.addEventListener(type, stopIfUnwanted);
