// This module sets the CSS variable --controls-top to the top of the action bar and the hand, so that chat stays above them.

const controls = ["moves", "hand"].map((id) => document.getElementById(id));

export function controlsTop() {
  const tops = controls.map((element) => element.getBoundingClientRect()).filter(({ height }) => height).map(({ top }) => top);
  return Math.min(innerHeight, ...tops);
}

const observer = new ResizeObserver(() => document.body.style.setProperty("--controls-top", `${controlsTop()}px`));
for (const element of [document.getElementById("table"), ...controls]) observer.observe(element);
