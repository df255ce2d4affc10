// Tells the style sheets where the action bar and the hand begin, so that chat stays above them.

const covered = ["moves", "hand"].map((id) => document.getElementById(id));

export function floor() {
  const tops = covered.map((element) => element.getBoundingClientRect()).filter(({ height }) => height).map(({ top }) => top);
  return Math.min(innerHeight, ...tops);
}

const observer = new ResizeObserver(() => document.body.style.setProperty("--floor", `${floor()}px`));
for (const element of [document.getElementById("table"), ...covered]) observer.observe(element);
