// This module calls a player who has been given a seat at another table of their event, and takes them there.

import { afterPush } from "../fragments.js";
import { playSound } from "../sound/audio.js";

// The page waits this long before it leaves, so that the call is heard and read.
const READING_MS = 2500;

let calledTo = document.getElementById("call").dataset.room;
let leaving;

afterPush(() => {
  const call = document.getElementById("call");
  if (call.dataset.room === calledTo) return;
  calledTo = call.dataset.room;
  clearTimeout(leaving);
  const link = call.querySelector("a");
  const isElsewhere = Boolean(link) && link.pathname !== location.pathname;
  document.body.toggleAttribute("data-called", isElsewhere);
  if (!link) return;
  playSound("nudge");
  // eslint-disable-next-line compat/compat -- An iPhone has only the sound.
  navigator.vibrate?.([200, 100, 200]);
  if (isElsewhere) leaving = setTimeout(() => location.assign(link.href), READING_MS);
});
