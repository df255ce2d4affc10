// This is the entry point for mahjong tables. It loads the tile animations, preloads the images and answers claims.

import { prefers } from "./preferences.js";
import { afterPush } from "./fragments.js";
import "./tile-animation.js";

// Every tile image is preloaded, so that none flickers when it first appears.
const images = [];
for (const [suit, numbers] of Object.entries({ m: 9, p: 9, s: 9, z: 7, f: 8 })) {
  for (let number = 1; number <= numbers; number++) {
    const src = new URL(`../tiles/${number}${suit}.svg`, import.meta.url);
    images.push(Object.assign(new Image(), { src }));
  }
}

// The player's preferences may answer a claim automatically, once for each prompt.
let answeredPromptId;
afterPush((message) => {
  const prompt = document.getElementById("prompt-id")?.value;
  if (!message || !prompt || prompt === answeredPromptId) return;
  answeredPromptId = prompt;
  const calls = [...document.querySelectorAll("#prompt .call-button")];
  const onlyChows = calls.length && calls.every((call) => call.value.startsWith("chow"));
  const win = calls.find((call) => "unmissable" in call.dataset);
  // The click is deferred until the other listeners have run, because one of them marks the connection as live again.
  if (win && prefers("auto-win")) setTimeout(() => win.click());
  else if (onlyChows && prefers("skip-chows")) setTimeout(() => document.getElementById("pass")?.click());
});
