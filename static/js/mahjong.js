// What a mahjong table adds to the page.

import { prefers } from "./preferences.js";
import { afterPush } from "./pushes.js";
import "./flight.js";

// Every face is fetched now, so that none blinks when it first appears.
const images = [];
for (const [suit, numbers] of Object.entries({ m: 9, p: 9, s: 9, z: 7, f: 8 })) {
  for (let number = 1; number <= numbers; number++) {
    const src = new URL(`../tiles/${number}${suit}.svg`, import.meta.url);
    images.push(Object.assign(new Image(), { src }));
  }
}

// Answers that the player has asked to be given for them.
let answered;
afterPush((message) => {
  const prompt = document.getElementById("prompt-id")?.value;
  if (!message || !prompt || prompt === answered) return;
  answered = prompt;
  const calls = [...document.querySelectorAll("#prompt .call-button")];
  const onlyChows = calls.length && calls.every((call) => call.value.startsWith("chow"));
  const win = calls.find((call) => "unmissable" in call.dataset);
  // After the other listeners, one of which marks the connection live again.
  if (win && prefers("auto-win")) setTimeout(() => win.click());
  else if (onlyChows && prefers("skip-chows")) setTimeout(() => document.getElementById("pass")?.click());
});
