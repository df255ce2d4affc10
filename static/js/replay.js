// This module lets the arrow keys, Home and End step through a replay or a review.

const BUTTONS = { ArrowLeft: "step-back", ArrowRight: "step-on", Home: "to-start", End: "to-end" };

document.addEventListener("keydown", (event) => {
  const button = document.getElementById(BUTTONS[event.key]);
  if (!button || event.altKey || event.target.matches("input")) return;
  event.preventDefault();
  button.click();
});
