// This module runs the music controls. It loads the player and the tunes only once music is switched on.

import { prefers } from "../preferences.js";
import { runningContext } from "../sound/audio.js";
import { loadStored, store } from "../storage.js";

let track = loadStored("track") ?? 0;
let playing = null;

// Only a table's menu has the shortcut.
const [checkbox, shortcut] = ["[data-preference=music]", "#music-button"].map((selector) => document.querySelector(selector));

async function updatePlayback() {
  shortcut?.setAttribute("aria-pressed", prefers("music"));
  const wantedContext = () => prefers("music") && !document.hidden && runningContext();
  const player = wantedContext() && (await import("./player.js").catch(() => null));
  // The preferences are checked again, because they may have changed during the import.
  const [context, tune] = [player && wantedContext(), `${track} ${prefers("piano")}`];
  if (playing?.context === context && playing.tune === tune) return;
  playing?.stop();
  playing = null;
  if (!context) return;
  const options = { track, pianoOnly: prefers("piano"), onEnd: nextTrack };
  playing = { context, tune, stop: player.play(context, context.destination, options) };
}

function nextTrack() {
  store("track", ++track);
  updatePlayback();
}

document.getElementById("next-track").addEventListener("click", () => {
  if (prefers("music")) nextTrack();
  else checkbox.click();
});
shortcut?.addEventListener("click", () => checkbox.click());
updatePlayback();
for (const type of ["audio:changed", "preference:changed", "visibilitychange"]) document.addEventListener(type, updatePlayback);
