// This module runs the button that tests the sound, and shows a notice if calls cannot be spoken as the player chose.

import { preferenceValue } from "../preferences.js";
import { playSound, unlockAudio } from "./audio.js";
import { bestVoice } from "./device-voice.js";
import { say, speaksCantonese } from "./speech.js";

const button = document.getElementById("try-sound");
let pollTimer;

function updateNotices() {
  const isSilent = !window.AudioContext && !bestVoice();
  const lacksCantonese = preferenceValue("dialect") === "cantonese" && !speaksCantonese();
  document.getElementById("no-voice").hidden = !isSilent;
  document.getElementById("no-cantonese").hidden = isSilent || !lacksCantonese;
  // The list is polled, because Android fires no event when its voices have loaded.
  clearTimeout(pollTimer);
  if (isSilent || lacksCantonese) pollTimer = setTimeout(updateNotices, 1000);
}

button.addEventListener("click", async () => {
  say(button.dataset);
  await unlockAudio();
  playSound("win");
});

// The check waits until the settings are opened, because listing voices starts a service on some systems.
document.addEventListener("click", ({ target }) => target.closest("[data-opens=device], summary, #try-sound") && updateNotices());
document.addEventListener("preference:changed", updateNotices);
