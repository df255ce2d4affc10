// The arrow keys step through a replay.

const BUTTONS = { ArrowLeft: "step-back", ArrowRight: "step-on", Home: "to-start", End: "to-end" };

document.addEventListener("keydown", (event) => {
  if (!BUTTONS[event.key] || event.altKey || event.target.matches("input")) return;
  event.preventDefault();
  document.getElementById(BUTTONS[event.key]).click();
});
