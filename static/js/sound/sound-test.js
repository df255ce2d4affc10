// This module runs the button that tests the sound, and shows a notice if the device has no Chinese voice.

import { playSound, unlockAudio } from "./audio.js";
import { bestVoice, say } from "./speech.js";

const button = document.getElementById("try-sound");
let pollTimer;

function updateNoVoiceNotice() {
  const isFound = Boolean(bestVoice());
  document.getElementById("no-voice").hidden = isFound;
  // The list is polled, because Android fires no event when its voices have loaded.
  clearTimeout(pollTimer);
  if (!isFound) pollTimer = setTimeout(updateNoVoiceNotice, 1000);
}

button.addEventListener("click", async () => {
  say(button.dataset);
  await unlockAudio();
  playSound("win");
});

// The check waits until the settings are opened, because listing voices starts a service on some systems.
document.addEventListener("click", ({ target }) => target.closest("[data-opens=device], summary, #try-sound") && updateNoVoiceNotice());
