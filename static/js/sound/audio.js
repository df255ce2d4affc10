// The page's one AudioContext. Browsers let it start only in a tap, and iOS stops it at will.

import { prefers } from "../preferences.js";
import { EFFECTS } from "./effects.js";

const STUCK_AFTER = 1000;
// A little ahead, or a clack loses its attack.
const LEAD = 0.02;

let context = null;
let mixer = null;
let lastTap = { at: 0, played: -1 };

export const running = () => (context?.state === "running" ? context : null);

/** Nothing is held back for later: a sound that comes late is a wrong one. */
export function sound(name, delay = 0) {
  if (!running() || !prefers("effects") || document.hidden) return;
  if (mixer?.context !== context) {
    // So that sounds which overlap do not clip.
    mixer = new DynamicsCompressorNode(context, { threshold: -6, knee: 6 });
    mixer.connect(context.destination);
  }
  EFFECTS[name]?.(context, mixer, context.currentTime + LEAD + delay);
}

/** For use inside a tap. Resolves once sound can be heard, if it ever can. */
export async function wake() {
  if (!window.AudioContext || !(prefers("effects") || prefers("music"))) return;
  const now = performance.now();
  if (context?.state === "closed" || (context?.currentTime === lastTap.played && now - lastTap.at > STUCK_AFTER)) {
    context.close().catch(() => {});
    context = null;
  }
  try {
    context ??= Object.assign(new AudioContext(), { onstatechange: announce });
    if (context.currentTime !== lastTap.played || now - lastTap.at > STUCK_AFTER) lastTap = { at: now, played: context.currentTime };
    if (!running()) await context.resume();
    announce();
  } catch {
    // No device, or no leave yet. The next tap tries again.
  }
}

const announce = () => document.dispatchEvent(new CustomEvent("audio:changed"));

for (const type of ["click", "touchend", "keydown"]) document.addEventListener(type, ({ isTrusted }) => isTrusted && wake(), { capture: true });
document.addEventListener("preference:changed", wake);
document.addEventListener("visibilitychange", () => document.hidden || running() || context?.resume().catch(() => {}));
