// This module plays the sounds and speech of table events. The server names each sound, so this code knows no game.

import { hideActionsUntil } from "../tap-guard.js";
import { pieces, selection } from "../hand.js";
import { afterPush, hasFragment } from "../fragments.js";
import { playSound } from "./audio.js";
import { isSpeaking, say } from "./speech.js";

const DEFAULT_GAP_SECONDS = 0.16;
const GAP_SECONDS = { win: 1.2, bomb: 0.5, dice: 0.5, deal: 0.6 };
const MAX_SOUNDS_PER_PUSH = 10;

let previous = null;
let previousSelection = [];

/** Play the latest push's cues in turn, and return the delay in seconds at which another sound may follow. */
function playCues() {
  let delay = 0;
  const cues = [...document.getElementById("cues").children].map(({ dataset }) => ({ ...dataset }));
  for (const cue of cues) say(cue, cue.by);
  for (const cue of cues.filter((each) => each.sound).slice(-MAX_SOUNDS_PER_PUSH)) {
    playSound(cue.sound, delay);
    delay += GAP_SECONDS[cue.sound] ?? DEFAULT_GAP_SECONDS;
  }
  return delay;
}

afterPush((message) => {
  const { step, asked } = document.getElementById("status").dataset;
  const now = { asked: asked !== undefined && step, held: pieces().length };
  const delay = hasFragment(message, "cues") ? playCues() : 0;
  if (previous && now.asked && now.asked !== previous.asked) {
    playSound("turn", delay);
    if (isSpeaking() && hasFragment(message, "cues")) hideActionsUntil("speech:ended");
  }
  // A card that is dealt one at a time has no event, because only its holder sees it, so the hand's size is watched.
  if (previous && now.held > previous.held && "expects" in document.getElementById("hand").dataset) playSound("draw");
  previous = now;
});

document.addEventListener("hand:selected", () => {
  const now = selection();
  if (now.some((piece) => !previousSelection.includes(piece))) playSound("select");
  previousSelection = now;
});
