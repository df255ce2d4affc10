// The button that tests the sound, and the word that there is no voice.

import { sound, wake } from "./audio.js";
import { bestVoice, say } from "./speech.js";

const button = document.getElementById("try-sound");
let looking;

function tellOfVoice() {
  const isFound = Boolean(bestVoice());
  document.getElementById("no-voice").hidden = isFound;
  // Android sends no event when its voices have loaded.
  clearTimeout(looking);
  if (!isFound) looking = setTimeout(tellOfVoice, 1000);
}

button.addEventListener("click", async () => {
  say(button.dataset);
  await wake();
  sound("win");
});

// Not at once, since listing voices starts a service on some systems.
document.addEventListener("click", ({ target }) => target.closest("[data-opens=device], summary, #try-sound") && tellOfVoice());
