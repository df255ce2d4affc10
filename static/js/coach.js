// The coach's drawer: when it is open, whether its reasoning shows, and options that select pieces.

import { faces, holding, select, selection } from "./hand.js";
import { mean } from "./preview.js";
import { afterPush } from "./pushes.js";

const isDocked = matchMedia("(min-width: 1200px) and (min-height: 600px)");
const isAskedFor = new URLSearchParams(location.search).has("coach");
const isDemo = "demo" in document.body.dataset;

let isWanted = true;
let isSummoned = isAskedFor;
let isUnfolded = isAskedFor || isDocked.matches;
let advising;

const coach = () => document.getElementById("coach");

function paint() {
  const isOn = "on" in coach().dataset;
  // On a phone it opens for my turn, and closes once I have played.
  const isOpen = isSummoned || (isOn && isWanted && (isDocked.matches || Boolean(advising)));
  document.body.dataset.coach = isOpen ? "open" : isOn && isWanted ? "resting" : "closed";
  document.body.toggleAttribute("data-unfolded", isUnfolded);
  document.getElementById("why").setAttribute("aria-expanded", isUnfolded);
  const button = document.getElementById("coach-button");
  button.setAttribute("aria-expanded", isOpen);
  button.hidden = !isOn && !isOpen;
  markOverflow();
  markButton();
}

function markOverflow() {
  const strip = coach().querySelector(".options");
  strip?.toggleAttribute("data-more", strip.scrollWidth - strip.scrollLeft > strip.clientWidth + 4);
}

/** An option with no pieces to raise points at its button instead. */
function markButton() {
  const action = coach().querySelector('[data-chosen][data-picks=""]')?.dataset.advises;
  for (const button of document.querySelectorAll("#moves [name=action]")) button.toggleAttribute("data-advised", button.value === action);
}

function pick(option) {
  select(holding(option.dataset.picks.split(" ")));
  mean(option.dataset.means);
  markChosen(option);
}

/** Marks an option and its reasons, or none. */
function markChosen(option) {
  for (const element of coach().querySelectorAll("[data-chosen]")) element.removeAttribute("data-chosen");
  if (!option) return;
  for (const element of [option, document.getElementById(option.getAttribute("aria-describedby"))]) element.toggleAttribute("data-chosen", true);
}

function unmarkIfLeft() {
  const option = coach().querySelector("[data-picks][data-chosen]");
  const sorted = (text) => text.split(" ").sort().join();
  if (option && sorted(option.dataset.picks) !== sorted(faces(selection()))) markChosen(null);
  markButton();
}

afterPush(() => {
  const now = coach().dataset.advising;
  if (now !== advising) {
    markChosen(null);
    if (advising && !isDocked.matches) isSummoned = false;
    if (advising && !isDocked.matches && !isDemo) isUnfolded = false;
    if (now && isDemo) pick(coach().querySelector("[data-picks]"));
    for (const part of [coach(), coach().querySelector(".options")]) part?.scrollTo(0, 0);
  }
  advising = now;
  paint();
});

document.addEventListener("hand:selected", unmarkIfLeft);
document.addEventListener("scroll", markOverflow, { capture: true });
addEventListener("resize", markOverflow);
isDocked.addEventListener("change", () => {
  isUnfolded = isDocked.matches;
  paint();
});

document.addEventListener("click", ({ target, detail, isTrusted }) => {
  const option = target.closest("[data-picks]");
  if (option) pick(option);
  if (target.closest("#why")) isUnfolded = !isUnfolded;
  if (target.closest("[data-toggles-coach]")) isWanted = isSummoned = document.body.dataset.coach !== "open";
  paint();
  // From the keyboard, a second Enter plays it.
  if (option && isTrusted && !detail) (selection()[0] ?? document.querySelector("[data-advised]"))?.focus();
});
