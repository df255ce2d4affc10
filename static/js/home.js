// This is the home page's entry point. It loads the sound and music controls, and stops polling for rooms in a hidden
// tab.

import "./sound/sound-test.js";
import "./music/controls.js";

document.addEventListener("htmx:beforeRequest", (event) => {
  if (document.hidden && event.target.id === "rooms") event.preventDefault();
});
