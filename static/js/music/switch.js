// The music's switches. Its tunes are fetched only once it is on.

import { prefers } from "../preferences.js";
import { running } from "../sound/audio.js";
import { keep, recall } from "../storage.js";

let track = recall("track") ?? 0;
let playing = null;

async function follow() {
  const wanted = () => prefers("music") && !document.hidden && running();
  const player = wanted() && (await import("./player.js").catch(() => null));
  // Asked again, since a switch may have moved during the fetch.
  const [context, tune] = [player && wanted(), `${track} ${prefers("piano")}`];
  if (playing?.context === context && playing.tune === tune) return;
  playing?.stop();
  playing = null;
  if (!context) return;
  const options = { track, pianoOnly: prefers("piano"), onEnd: next };
  playing = { context, tune, stop: player.play(context, context.destination, options) };
}

function next() {
  keep("track", ++track);
  follow();
}

document.getElementById("next-track").addEventListener("click", () => {
  if (prefers("music")) next();
  else document.querySelector("[data-preference=music]").click();
});
for (const type of ["audio:changed", "preference:changed", "visibilitychange"]) document.addEventListener(type, follow);
