// What the home page adds: its switches for sound and music, and a rest for the list of rooms while nobody looks.

import "./sound/trial.js";
import "./music/switch.js";

document.addEventListener("htmx:beforeRequest", (event) => {
  if (document.hidden && event.target.id === "rooms") event.preventDefault();
});
