// Calls spoken one after another, in whichever Chinese voice the device has.

import { chosen, prefers } from "../preferences.js";

const LANGUAGES = { mandarin: /^(zh|cmn)(?!.*[-_](HK|MO|yue))/i, cantonese: /^(yue|zh.*[-_](HK|MO|yue))/i };
const TAGS = { mandarin: "zh-CN", cantonese: "zh-HK" };
const STALE = 10000;
// Some engines never say that they have finished.
const LONGEST = 4000;

const synthesis = window.speechSynthesis;
const waiting = [];
let speaking = null;
let isUnlocked = false;

export const isSpeaking = () => Boolean(speaking);

/** The dialect that was asked for, or else the other. Voices may load late, so this looks each time. */
export function bestVoice() {
  const voices = [...(synthesis?.getVoices() ?? [])].sort((a, b) => b.localService - a.localService);
  for (const dialect of [chosen("dialect"), ...Object.keys(LANGUAGES)]) {
    const voice = voices.find(({ lang }) => LANGUAGES[dialect]?.test(lang));
    if (voice) return { dialect, voice };
  }
  return null;
}

/** Android may list no voice for a while, or ever, and still speak a language that is asked for. */
function unlistedVoice() {
  const dialect = chosen("dialect");
  return synthesis && !synthesis.getVoices().length ? { dialect, voice: null } : null;
}

/** `words` are by dialect. */
export function say(words) {
  const best = prefers("speech") && !document.hidden && (bestVoice() ?? unlistedVoice());
  if (!best || !words[best.dialect]) return;
  waiting.push({ text: words[best.dialect], voice: best.voice, lang: best.voice?.lang ?? TAGS[best.dialect], queuedAt: performance.now() });
  if (!speaking) speakNext();
}

function speakNext() {
  clearTimeout(speaking?.watchdog);
  speaking = null;
  while (waiting.length && performance.now() - waiting[0].queuedAt > STALE) waiting.shift();
  if (!waiting.length) return void document.dispatchEvent(new CustomEvent("speech:ended"));
  const { text, voice, lang } = waiting.shift();
  // Faster when behind, so that nothing need be skipped.
  const rate = Math.min(1.15 + 0.25 * waiting.length, 2);
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang, rate });
  utterance.onend = utterance.onerror = () => speaking?.utterance === utterance && speakNext();
  speaking = { utterance, watchdog: setTimeout(cutOff, LONGEST) };
  synthesis.speak(utterance);
}

function cutOff() {
  clearTimeout(speaking?.watchdog);
  speaking = null;
  synthesis?.cancel();
  speakNext();
}

function hushIfUnwanted() {
  if (!speaking || (prefers("speech") && !document.hidden)) return;
  waiting.length = 0;
  cutOff();
}

// iOS speaks only once it has spoken inside a tap.
document.addEventListener("click", ({ isTrusted }) => {
  if (isUnlocked || !isTrusted || !synthesis || !prefers("speech")) return;
  isUnlocked = true;
  // Android begins to load its voices only when they are first asked for.
  synthesis.getVoices();
  synthesis.speak(new SpeechSynthesisUtterance(""));
});
for (const type of ["visibilitychange", "preference:changed"]) document.addEventListener(type, hushIfUnwanted);
