// The table notes each seal that it is shown in mid-hand, for the replay to compare.

import { afterPush } from "./pushes.js";
import { keep, recall } from "./storage.js";

const MOST = 200;

let noted;

afterPush(() => {
  const { seal } = document.getElementById("seal").dataset;
  if (!seal || seal === noted || document.getElementById("status").dataset.phase !== "play") return;
  noted = seal;
  keep("seals", [...new Set([...(recall("seals") ?? []), seal])].slice(-MOST));
});
