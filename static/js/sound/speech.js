// This module speaks the players' calls one after another, in whichever Chinese voice the device has.

import { preferenceValue, prefers } from "../preferences.js";

const LANGUAGES = { mandarin: /^(zh|cmn)(?!.*[-_](HK|MO|yue))/i, cantonese: /^(yue|zh.*[-_](HK|MO|yue))/i };
const LANGUAGE_TAGS = { mandarin: "zh-CN", cantonese: "zh-HK" };
const MAX_QUEUED_MS = 10000;
// Some speech engines never fire the end event.
const UTTERANCE_TIMEOUT_MS = 4000;

const synthesis = window.speechSynthesis;
const queue = [];
let speaking = null;
let isUnlocked = false;

export const isSpeaking = () => Boolean(speaking);

/** Return a voice for the preferred dialect, or else for the other. Nothing is cached, because voices may load late. */
export function bestVoice() {
  const voices = [...(synthesis?.getVoices() ?? [])].sort((a, b) => b.localService - a.localService);
  for (const dialect of [preferenceValue("dialect"), ...Object.keys(LANGUAGES)]) {
    const voice = voices.find(({ lang }) => LANGUAGES[dialect]?.test(lang));
    if (voice) return { dialect, voice };
  }
  return null;
}

/** Return a placeholder if no voice is listed, because Android may list none and still speak the requested language. */
function unlistedVoice() {
  const dialect = preferenceValue("dialect");
  return synthesis && !synthesis.getVoices().length ? { dialect, voice: null } : null;
}

/** Queue a call for speaking. `words` maps each dialect to its text. */
export function say(words) {
  const best = prefers("speech") && !document.hidden && (bestVoice() ?? unlistedVoice());
  if (!best || !words[best.dialect]) return;
  queue.push({ text: words[best.dialect], voice: best.voice, lang: best.voice?.lang ?? LANGUAGE_TAGS[best.dialect], queuedAt: performance.now() });
  if (!speaking) speakNext();
}

function speakNext() {
  clearTimeout(speaking?.watchdog);
  speaking = null;
  while (queue.length && performance.now() - queue[0].queuedAt > MAX_QUEUED_MS) queue.shift();
  if (!queue.length) return void document.dispatchEvent(new CustomEvent("speech:ended"));
  const { text, voice, lang } = queue.shift();
  // Speech speeds up as the queue grows, so that no call has to be skipped.
  const rate = Math.min(1.15 + 0.25 * queue.length, 2);
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang, rate });
  utterance.onend = utterance.onerror = () => speaking?.utterance === utterance && speakNext();
  speaking = { utterance, watchdog: setTimeout(cancelUtterance, UTTERANCE_TIMEOUT_MS) };
  synthesis.speak(utterance);
}

function cancelUtterance() {
  clearTimeout(speaking?.watchdog);
  speaking = null;
  synthesis?.cancel();
  speakNext();
}

function stopIfUnwanted() {
  if (!speaking || (prefers("speech") && !document.hidden)) return;
  queue.length = 0;
  cancelUtterance();
}

// iOS speaks only once it has spoken inside a tap.
document.addEventListener("click", ({ isTrusted }) => {
  if (isUnlocked || !isTrusted || !synthesis || !prefers("speech")) return;
  isUnlocked = true;
  // Android begins to load its voices only when they are first asked for.
  synthesis.getVoices();
  synthesis.speak(new SpeechSynthesisUtterance(""));
});
for (const type of ["visibilitychange", "preference:changed"]) document.addEventListener(type, stopIfUnwanted);
