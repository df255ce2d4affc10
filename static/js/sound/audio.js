// This module owns the page's one AudioContext. Browsers start it only during a tap, and iOS may suspend it at any
// time.

import { prefers } from "../preferences.js";
import { EFFECTS } from "./effects.js";

const STUCK_AFTER_MS = 1000;
// Sounds are scheduled slightly ahead, or a short one would lose its attack.
const LEAD_SECONDS = 0.02;

let context = null;
let mixer = null;
let lastTap = { at: 0, played: -1 };

export const audioContext = () => context;
export const runningContext = () => (context?.state === "running" ? context : null);

/** Play an effect if audio is running. Nothing is queued, because a late sound would mislead. */
export function playSound(name, delay = 0) {
  if (!runningContext() || !prefers("effects") || document.hidden) return;
  if (mixer?.context !== context) {
    // The compressor keeps overlapping sounds from clipping.
    mixer = new DynamicsCompressorNode(context, { threshold: -6, knee: 6 });
    mixer.connect(context.destination);
  }
  EFFECTS[name]?.(context, mixer, context.currentTime + LEAD_SECONDS + delay);
}

/** Start or resume audio, and resolve once it runs. Call this during a tap. */
export async function unlockAudio() {
  if (!window.AudioContext || !["effects", "speech", "music"].some(prefers)) return;
  const now = performance.now();
  if (context?.state === "closed" || (context?.currentTime === lastTap.played && now - lastTap.at > STUCK_AFTER_MS)) {
    context.close().catch(() => {});
    context = null;
  }
  try {
    context ??= Object.assign(new AudioContext(), { onstatechange: dispatchChange });
    if (context.currentTime !== lastTap.played || now - lastTap.at > STUCK_AFTER_MS) lastTap = { at: now, played: context.currentTime };
    if (!runningContext()) await context.resume();
    dispatchChange();
  } catch {
    // There is no audio device, or no permission yet. The next tap tries again.
  }
}

const dispatchChange = () => document.dispatchEvent(new CustomEvent("audio:changed"));

for (const type of ["click", "touchend", "keydown"]) document.addEventListener(type, ({ isTrusted }) => isTrusted && unlockAudio(), { capture: true });
document.addEventListener("preference:changed", unlockAudio);
document.addEventListener("visibilitychange", () => document.hidden || runningContext() || context?.resume().catch(() => {}));
