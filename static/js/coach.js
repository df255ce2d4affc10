// This module shows and hides the coach's strip, unfolds it as a sheet, and selects the pieces, or the radio button, of a tapped option.

import { faces, findPieces, select, selection } from "./hand.js";
import { preferReading } from "./preview.js";
import { afterPush } from "./fragments.js";

const dockedLayout = matchMedia("(min-width: 1200px) and (min-height: 600px)");
// A game's page may name the screens on which the strip would make its pieces too small.
const crampedLayout = matchMedia(document.querySelector("meta[name=coach-starts-hidden]")?.content ?? "not all");
const isRequestedByUrl = new URLSearchParams(location.search).has("coach");
const isDemo = "demo" in document.body.dataset;

// This stays undefined until the player shows or hides the coach.
let isWanted;
let isForcedOpen = isRequestedByUrl;
// A demo starts folded on a phone, because the sheet would hide the match.
let isExpanded = isRequestedByUrl && !isDemo;
let advisedPromptId;

const coach = () => document.getElementById("coach");

function render() {
  const isOn = "on" in coach().dataset;
  const isShown = isForcedOpen || (isOn && (isWanted ?? (isDemo || !crampedLayout.matches)));
  const isDocked = dockedLayout.matches;
  const isUnfolded = isShown && (isExpanded || isDocked);
  // Between the player's turns the strip rests, and shows the verdict on their last play.
  document.body.dataset.coach = !isShown ? "closed" : isUnfolded || advisedPromptId ? "open" : "resting";
  document.body.toggleAttribute("data-unfolded", isUnfolded);
  document.getElementById("table").classList.toggle("with-coach-strip", isShown && !isDocked);
  document.getElementById("why").setAttribute("aria-expanded", isUnfolded);
  coach().tabIndex = isUnfolded ? 0 : -1;
  const button = document.getElementById("coach-button");
  button.setAttribute("aria-expanded", isShown);
  button.hidden = !isOn && !isShown;
  markAdvisedButton();
}

/** Highlight the button of a chosen option that has no pieces to select, such as a pass. */
function markAdvisedButton() {
  const action = coach().querySelector('[data-chosen][data-picks=""]')?.dataset.advises;
  for (const button of document.querySelectorAll("#moves [name=action]")) button.toggleAttribute("data-advised", button.value === action);
}

function chooseOption(option) {
  const radio = [...document.querySelectorAll("#moves [type=radio]")].find(({ value }) => value === option.dataset.advises);
  radio?.click();
  radio?.scrollIntoView({ block: "nearest" });
  select(radio ? [] : findPieces(option.dataset.picks.split(" ")));
  preferReading(option.dataset.means);
  markChosen(option);
}

/** Mark the option as chosen, or clear the mark if the option is null. */
function markChosen(option) {
  for (const each of coach().querySelectorAll("[data-picks]")) each.toggleAttribute("data-chosen", each === option);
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
    if (advisedPromptId && !isDemo) isExpanded = false;
    if (promptId && isDemo) chooseOption(coach().querySelector("[data-picks]"));
    if (isExpanded || dockedLayout.matches) coach().scrollTop = 0;
  }
  advisedPromptId = promptId;
  render();
});

document.addEventListener("hand:selected", unmarkIfSelectionDiffers);
for (const layout of [dockedLayout, crampedLayout]) layout.addEventListener("change", render);

document.addEventListener("click", ({ target, detail, isTrusted }) => {
  const option = target.closest("[data-picks]");
  if (option) {
    chooseOption(option);
  } else if (target.closest("[data-toggles-coach]")) {
    isWanted = isForcedOpen = document.body.dataset.coach === "closed";
    // A coach that is off says why, and the strip has no room for the host's button.
    isExpanded = isWanted && !("on" in coach().dataset);
  } else if (target.closest(".coach-timing")) {
    isWanted = true;
  } else if (target.closest(".coach-card")) {
    isExpanded = !(isExpanded && target.closest("#why"));
  }
  render();
  // After a keyboard click the focus moves to the advised move, so that a second Enter plays it.
  if (option && isTrusted && !detail) (selection()[0] ?? document.querySelector("[data-advised]"))?.focus();
});
