// This module opens and closes the coach's drawer, expands its reasoning, and selects the pieces of a tapped option.

import { faces, findPieces, select, selection } from "./hand.js";
import { preferReading } from "./preview.js";
import { afterPush } from "./fragments.js";

const dockedLayout = matchMedia("(min-width: 1200px) and (min-height: 600px)");
const isRequestedByUrl = new URLSearchParams(location.search).has("coach");
const isDemo = "demo" in document.body.dataset;

let isWanted = true;
let isForcedOpen = isRequestedByUrl;
let isExpanded = isRequestedByUrl || dockedLayout.matches;
let advisedPromptId;

const coach = () => document.getElementById("coach");

function render() {
  const isOn = "on" in coach().dataset;
  // On a phone the drawer opens for the player's turn, and closes once they have played.
  const isOpen = isForcedOpen || (isOn && isWanted && (dockedLayout.matches || Boolean(advisedPromptId)));
  document.body.dataset.coach = isOpen ? "open" : isOn && isWanted ? "resting" : "closed";
  document.body.toggleAttribute("data-unfolded", isExpanded);
  document.getElementById("why").setAttribute("aria-expanded", isExpanded);
  const button = document.getElementById("coach-button");
  button.setAttribute("aria-expanded", isOpen);
  button.hidden = !isOn && !isOpen;
  markOverflow();
  markAdvisedButton();
}

function markOverflow() {
  const strip = coach().querySelector(".options");
  strip?.toggleAttribute("data-more", strip.scrollWidth - strip.scrollLeft > strip.clientWidth + 4);
}

/** Highlight the button of a chosen option that has no pieces to select, such as a pass. */
function markAdvisedButton() {
  const action = coach().querySelector('[data-chosen][data-picks=""]')?.dataset.advises;
  for (const button of document.querySelectorAll("#moves [name=action]")) button.toggleAttribute("data-advised", button.value === action);
}

function chooseOption(option) {
  select(findPieces(option.dataset.picks.split(" ")));
  preferReading(option.dataset.means);
  markChosen(option);
}

/** Mark the option and its reasons as chosen, or clear the mark if the option is null. */
function markChosen(option) {
  for (const element of coach().querySelectorAll("[data-chosen]")) element.removeAttribute("data-chosen");
  if (!option) return;
  for (const element of [option, document.getElementById(option.getAttribute("aria-describedby"))]) element.toggleAttribute("data-chosen", true);
}

function unmarkIfSelectionDiffers() {
  const option = coach().querySelector("[data-picks][data-chosen]");
  const sorted = (text) => text.split(" ").sort().join();
  if (option && sorted(option.dataset.picks) !== sorted(faces(selection()))) markChosen(null);
  markAdvisedButton();
}

afterPush(() => {
  const promptId = coach().dataset.advising;
  if (promptId !== advisedPromptId) {
    markChosen(null);
    if (advisedPromptId && !dockedLayout.matches) isForcedOpen = false;
    if (advisedPromptId && !dockedLayout.matches && !isDemo) isExpanded = false;
    if (promptId && isDemo) chooseOption(coach().querySelector("[data-picks]"));
    for (const part of [coach(), coach().querySelector(".options")]) part?.scrollTo(0, 0);
  }
  advisedPromptId = promptId;
  render();
});

document.addEventListener("hand:selected", unmarkIfSelectionDiffers);
document.addEventListener("scroll", markOverflow, { capture: true });
addEventListener("resize", markOverflow);
dockedLayout.addEventListener("change", () => {
  isExpanded = dockedLayout.matches;
  render();
});

document.addEventListener("click", ({ target, detail, isTrusted }) => {
  const option = target.closest("[data-picks]");
  if (option) chooseOption(option);
  if (target.closest("#why")) isExpanded = !isExpanded;
  if (target.closest("[data-toggles-coach]")) isWanted = isForcedOpen = document.body.dataset.coach !== "open";
  render();
  // After a keyboard click the focus moves to the advised move, so that a second Enter plays it.
  if (option && isTrusted && !detail) (selection()[0] ?? document.querySelector("[data-advised]"))?.focus();
});
