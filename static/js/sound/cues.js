// The table's noise. The server says what each event sounds like, so no game is known here.

import { holdBack } from "../actions.js";
import { pieces, selection } from "../hand.js";
import { afterPush, brings } from "../pushes.js";
import { sound } from "./audio.js";
import { isSpeaking, say } from "./speech.js";

const APART = 0.16;
const AFTER = { win: 1.2, bomb: 0.5, dice: 0.5, deal: 0.6 };
const MOST_AT_ONCE = 10;

let last = null;
let raised = [];

/** Returns the seconds that they take to begin. */
function playCues() {
  let delay = 0;
  const cues = [...document.getElementById("cues").children].map(({ dataset }) => ({ ...dataset }));
  for (const cue of cues) say(cue);
  for (const cue of cues.filter((each) => each.sound).slice(-MOST_AT_ONCE)) {
    sound(cue.sound, delay);
    delay += AFTER[cue.sound] ?? APART;
  }
  return delay;
}

afterPush((message) => {
  const { step, asked } = document.getElementById("status").dataset;
  const now = { asked: asked !== undefined && step, held: pieces().length };
  const delay = brings(message, "cues") ? playCues() : 0;
  if (last && now.asked && now.asked !== last.asked) {
    sound("turn", delay);
    if (isSpeaking() && brings(message, "cues")) holdBack("speech:ended");
  }
  // The cards of a paced deal are not events, since only their holder sees them.
  if (last && now.held > last.held && "expects" in document.getElementById("hand").dataset) sound("draw");
  last = now;
});

document.addEventListener("hand:selected", () => {
  const now = selection();
  if (now.some((piece) => !raised.includes(piece))) sound("select");
  raised = now;
});
