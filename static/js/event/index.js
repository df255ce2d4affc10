// This is the entry point of an event's pages. Their fragments are the same for everyone, so the viewer is marked here.

import "../socket.js";
import "../countdown.js";
import "../app/wake-lock.js";
import "./call.js";
import { afterPush } from "../fragments.js";

const { viewer } = document.getElementById("event").dataset;
const wasClosed = document.getElementById("call").dataset.closed;

afterPush(() => {
  for (const element of document.querySelectorAll("#event [data-player]")) {
    element.classList.toggle("mine", Boolean(viewer) && element.dataset.player.split(" ").includes(viewer));
  }
  // A closed event has another page.
  if (document.getElementById("call").dataset.closed !== wasClosed) location.reload();
});
