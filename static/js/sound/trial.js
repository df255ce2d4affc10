// The button that tests the sound, and the word that there is no voice.

import { sound, wake } from "./audio.js";
import { bestVoice, say } from "./speech.js";

const button = document.getElementById("try-sound");
const tellOfVoice = () => (document.getElementById("no-voice").hidden = Boolean(bestVoice()));

button.addEventListener("click", async () => {
  say(button.dataset);
  await wake();
  sound("win");
});

// Not at once, since listing voices starts a service on some systems.
document.addEventListener("click", ({ target }) => target.closest("[data-opens=device], summary, #try-sound") && tellOfVoice());
