// This is the entry point of a replay on the table. It keeps the step, the seat and whether all hands are open in the address.

import "../common.js";
import "../layout.js";
import "../sheets.js";
import { loadFragments } from "./push.js";

const STEP_MS = 900;
const SLIDE_MS = 80;

const scrubber = document.getElementById("scrubber");
const openHands = document.getElementById("open-hands");
const last = Number(scrubber.max);

let shown = { step: scrubber.valueAsNumber, seat: document.getElementById("timeline").dataset.shownSeat, isOpen: openHands.getAttribute("aria-pressed") === "true" };
let wanted = shown;
let timer;

const queryOf = ({ step, seat, isOpen }) => `step=${step}&seat=${seat}${isOpen ? "&open" : ""}`;
const isPlaying = () => "playing" in document.body.dataset;

function render() {
  scrubber.value = wanted.step;
  openHands.setAttribute("aria-pressed", shown.isOpen);
  document.body.toggleAttribute("data-open-hands", shown.isOpen);
  for (const button of document.querySelectorAll(".segments [data-from-seat]")) button.setAttribute("aria-pressed", button.dataset.fromSeat === shown.seat);
  for (const link of document.querySelectorAll("[data-follows-step]")) link.search = queryOf(shown);
}

async function show(changes) {
  const asked = (wanted = { ...wanted, ...changes });
  asked.step = Math.min(last, Math.max(0, asked.step));
  const hasCome = await loadFragments(`${queryOf(asked)}&parts`);
  if (asked !== wanted) return;
  // If the hall cannot be reached, the controls go back to the step that is on the table.
  shown = wanted = hasCome ? asked : shown;
  history.replaceState(null, "", `?${queryOf(shown)}`);
  render();
  if (isPlaying()) setPlaying(hasCome && shown.step < last);
}

function setPlaying(isOn, delay = STEP_MS) {
  clearTimeout(timer);
  document.body.toggleAttribute("data-playing", isOn);
  if (isOn) timer = setTimeout(() => show({ step: wanted.step + 1 }), delay);
}

function goTo(step) {
  setPlaying(false);
  show({ step });
}

document.addEventListener("click", ({ target }) => {
  const seat = target.closest("[data-from-seat]")?.dataset.fromSeat ?? target.closest(".greet")?.closest("[data-seat]").dataset.seat;
  const steps = target.closest("[data-steps]")?.dataset.steps;
  if (seat) show({ seat });
  else if (steps) goTo(wanted.step + Number(steps));
  else if (target.closest("#open-hands")) show({ isOpen: !wanted.isOpen });
  else if (target.closest("#auto-play")) setPlaying(!isPlaying(), 0);
});

scrubber.addEventListener("input", () => {
  setPlaying(false);
  wanted = { ...wanted, step: scrubber.valueAsNumber };
  timer = setTimeout(show, SLIDE_MS);
});

document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: wanted.step - 1, ArrowRight: wanted.step + 1, Home: 0, End: last }[event.key];
  if (step === undefined || event.altKey || event.target.closest("input, dialog[open]")) return;
  event.preventDefault();
  goTo(step);
});

render();
