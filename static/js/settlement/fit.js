// This module picks the roomiest density at which a result's summary fits the screen. The style sheets cannot, because
// the height depends on the number of patterns, the names, the language and the size of the type.

import { afterPush, hasFragment } from "../fragments.js";

const DENSITIES = ["roomy", "snug", "tight", "tightest"];

const overlay = document.querySelector(".settling");
const observer = new ResizeObserver(fit);

function fit() {
  const [scroller, links] = [".scrolls", ".result-links"].map((selector) => overlay.querySelector(selector));
  if (!scroller?.clientHeight) return;
  for (const density of DENSITIES) {
    overlay.dataset.density = density;
    if (links.offsetTop + links.offsetHeight <= scroller.clientHeight + 1) break;
  }
}

afterPush((message) => {
  if (message && !hasFragment(message, "settlement")) return;
  // Observing anew calls `fit` once before the next paint, even if the size has not changed.
  observer.disconnect();
  for (const scroller of overlay.querySelectorAll(".scrolls")) observer.observe(scroller);
});
