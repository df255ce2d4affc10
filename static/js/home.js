// This is the home page's entry point. It loads the sound and music controls, and polls for rooms as often as their
// list is in sight.

import "./sound/sound-test.js";
import "./music/controls.js";

const list = () => document.getElementById("rooms");
const dialog = list().closest("dialog");

function refreshIfOpen() {
  if (dialog.hasAttribute("open")) htmx.trigger(list(), "refresh");
}

new MutationObserver(refreshIfOpen).observe(dialog, { attributeFilter: ["open"] });
setInterval(refreshIfOpen, 1000 * list().dataset.openSeconds);

document.addEventListener("htmx:beforeRequest", (event) => {
  if (document.hidden && event.target.id === "rooms") event.preventDefault();
});
