// This module lets the arrow keys, Home and End step through a replay or a review, and keeps the step in the address.

const BUTTONS = { ArrowLeft: "step-back", ArrowRight: "step-on", Home: "to-start", End: "to-end" };

document.addEventListener("keydown", (event) => {
  const button = document.getElementById(BUTTONS[event.key]);
  if (!button || event.altKey || event.target.matches("input")) return;
  event.preventDefault();
  button.click();
});

// The hall turns htmx's history off, so hx-replace-url would do nothing.
document.addEventListener("htmx:afterSettle", () => {
  const query = document.querySelector("[data-query]")?.dataset.query;
  if (query && query !== location.search) history.replaceState(null, "", query);
});
