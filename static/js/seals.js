// This module stores each seal (the hash of a deal) that is shown during play, so that the replay page can compare it.

import { afterPush } from "./fragments.js";
import { loadStored, store } from "./storage.js";

const MAX_SEALS = 200;

let lastSeal;

afterPush(() => {
  const { seal } = document.getElementById("seal").dataset;
  if (!seal || seal === lastSeal || document.getElementById("status").dataset.phase !== "play") return;
  lastSeal = seal;
  store("seals", [...new Set([...(loadStored("seals") ?? []), seal])].slice(-MAX_SEALS));
});
