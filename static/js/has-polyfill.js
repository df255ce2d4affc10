// This module emulates CSS's :has(), which old phones lack. An element gets a `has-…` class while it has a matching
// descendant.

/** Each rule lists a class, the elements that may get it, and the descendant that they must contain. */
const RULES = [
  ["has-named", ".table, #moves, #preview", ".named"],
  ["has-banner", ".table", "#banner p"],
  ["has-rite", ".table", ".rite"],
  ["has-opening", ".table", "#rite-opening"],
  ["has-turned-tile", ".table", ".rite .turned"],
  ["has-forced-discard", ".table", "#discard[data-forced]"],
  ["has-aside-button", ".table", ".asides button"],
  ["has-call", "#moves, #prompt", ".call-button"],
  ["has-burial", ".table", "[data-plays=bury]"],
  ["has-call-picker", ".table", ".call-picker"],
  ["has-declaring", ".table", ".declaring"],
  ["has-instruction", ".table", "#prompt .yours"],
  ["has-readings", ".table, #preview", ".readings"],
  ["has-nominees", ".table", ".nominee"],
  ["has-exchange", ".table", "#exchange"],
  ["has-tallies", ".table", ".by-suit p"],
  ["has-notice", ".table", ".notices .notice:not(#news *, .offline, [hidden], [data-dismissed])"],
  ["has-take-back", "#prompt", "#take-back"],
  ["has-play", "#prompt", "#play"],
  ["has-turn", ".seat, .plate", ".in-turn"],
  ["has-tile", ".ring .side", ".tile"],
  ["has-list", "#trick", "ol"],
  ...[4, 9].map((count) => [`has-${count}-cards`, ".laid, #reveal", `.face:nth-child(${count})`]),

  ["has-nobody-else", ".tools.far", "[data-alone]"],
  ["has-options", ".coaching", ".options"],
  ["has-comparison", ".coaching", ".comparison"],

  ["has-text", ".attempt", "p"],
  ["has-items", ".laid-out", "li"],
  ["has-input", ".picks label", "input"],
];
const OBSERVED_ATTRIBUTES = ["class", "hidden", "data-alone", "data-confirming", "data-dismissed", "data-forced", "data-on"];

const observer = new MutationObserver(updateHasClasses);

/** Update the classes. The observer does so before each paint, so call this only to measure right after a change. */
export function updateHasClasses() {
  for (const [name, containers, content] of RULES) {
    for (const container of document.querySelectorAll(containers)) container.classList.toggle(name, container.querySelector(content) !== null);
  }
  observer.takeRecords();
}

updateHasClasses();
observer.observe(document.body, { subtree: true, childList: true, attributeFilter: OBSERVED_ATTRIBUTES });
// This listener is added early, so that it runs before the listeners that measure the page.
document.addEventListener("htmx:wsAfterMessage", updateHasClasses);
