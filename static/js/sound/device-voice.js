// This module speaks in the device's own Chinese voices, if it has any.

import { preferenceValue, prefers } from "../preferences.js";

const LANGUAGES = { mandarin: /^(zh|cmn)(?!.*[-_](HK|MO|yue))/i, cantonese: /^(yue|zh.*[-_](HK|MO|yue))/i };
const LANGUAGE_TAGS = { mandarin: "zh-CN", cantonese: "zh-HK" };

const synthesis = window.speechSynthesis;
let isUnlocked = false;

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

/** Speak the words in the best voice, and return a function that stops them, or null if there is no voice. */
export function speakOnDevice(words, rate, onEnd) {
  const { dialect, voice } = bestVoice() ?? unlistedVoice() ?? {};
  if (!words[dialect]) return null;
  const lang = voice?.lang ?? LANGUAGE_TAGS[dialect];
  const utterance = Object.assign(new SpeechSynthesisUtterance(words[dialect]), { voice, lang, rate, onend: onEnd, onerror: onEnd });
  synthesis.speak(utterance);
  // This function holds the utterance, because Chromium fires no end event for one that it has garbage-collected.
  return () => {
    utterance.onend = utterance.onerror = null;
    synthesis.cancel();
  };
}

// iOS speaks only once it has spoken inside a tap.
document.addEventListener("click", ({ isTrusted }) => {
  if (isUnlocked || !isTrusted || !synthesis || !prefers("speech")) return;
  isUnlocked = true;
  // Android begins to load its voices only when they are first asked for.
  synthesis.getVoices();
  synthesis.speak(new SpeechSynthesisUtterance(""));
});
