// This module sets the CSS variables --controls-top and --hand-top, so that chat, notices and the coach stay above the
// action bar and the hand.

const controls = ["moves", "hand"].map((id) => document.getElementById(id));

export function controlsTop(elements = controls) {
  // An offset ignores transforms, so the bar is measured at rest even while it slides in.
  const tops = elements.filter(({ offsetHeight }) => offsetHeight).map(({ offsetTop }) => offsetTop);
  return Math.min(innerHeight, ...tops);
}

const observer = new ResizeObserver(() => {
  const tops = { controls: controlsTop(), hand: controlsTop(controls.slice(1)) };
  for (const [name, top] of Object.entries(tops)) document.body.style.setProperty(`--${name}-top`, `${top}px`);
});
for (const element of [document.getElementById("table"), ...controls]) observer.observe(element);
