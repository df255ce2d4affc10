// Gives an element a `has-…` class while it holds something. CSS's :has() is too new for old phones.

/** Each row is the class, the elements that may get it, and what they must hold. */
const ROWS = [
  ["has-named", ".table, #moves, #preview", ".named"],
  ["has-partner", ".table", "#partner .face"],
  ["has-banner", ".table", "#banner p"],
  ["has-opening", ".table", "#rite-opening"],
  ["has-turned-tile", ".table", ".rite .turned"],
  ["has-confirming", ".table", "[data-confirming]"],
  ["has-forced-discard", ".table", "#discard[data-forced]"],
  ["has-several-chows", ".table", ".chow .call-button + .call-button"],
  ["has-aside-button", ".table", ".asides button"],
  ["has-button", ".asides", "button"],
  ["has-call", "#moves, #prompt", ".call-button"],
  ["has-declaring", "#moves", ".declaring"],
  ["has-take-back", "#prompt", "#take-back"],
  ["has-play", "#prompt", "#play"],
  ["has-turn", ".seat, .plate", ".in-turn"],
  ["has-tile", ".ring .side", ".tile"],
  ["has-list", "#trick", "ol"],
  ["has-5-suits", ".by-suit", "p:nth-child(5)"],
  ["has-marked-ten", "#hand .face", ".ten ~ em"],
  ["has-help", ".scoreboard li", ":scope > .help"],
  ...[8, 9, 15, 21].map((count) => [`has-${count}-cards`, ".laid, .fan, #reveal", `.face:nth-child(${count})`]),

  ["has-nobody-else", ".tools.far", "[data-alone]"],
  ["has-invite", ".tools.far", "#invite-button"],
  ["has-coach-button", ".table, .tools.far", "#coach-button:not([hidden])"],
  ["has-coach", ".table", "#coach"],
  ["has-coach-on", ".table", "#coach[data-on]"],
  ["has-options", ".coaching, #coach", ".options"],
  ["has-chosen", ".coaching, #coach, .reasoning", "[data-chosen]"],
  ["has-more", ".coaching", "[data-more]"],
  ["has-overview", ".coaching", ".overview"],
  ["has-comparison", ".coaching", ".comparison"],
  ["has-word-option", ".coaching", "button[data-picks='']"],
  ["has-sample", ".options button", ".sample"],
  ["has-verdict", ".comparison", "b"],

  ["has-text", ".attempt", "p"],
  ["has-items", ".laid-out", "li"],
  ["has-input", ".picks label", "input"],
];
const WATCHED = ["class", "hidden", "data-alone", "data-chosen", "data-confirming", "data-forced", "data-more", "data-on", "data-picks"];

const observer = new MutationObserver(markContents);

/** It runs by itself before each paint. Call it only to measure the page straight after a change. */
export function markContents() {
  for (const [name, holders, content] of ROWS) {
    for (const holder of document.querySelectorAll(holders)) holder.classList.toggle(name, holder.querySelector(content) !== null);
  }
  observer.takeRecords();
}

markContents();
observer.observe(document.body, { subtree: true, childList: true, attributeFilter: WATCHED });
// This listener is added before those that measure the page.
document.addEventListener("htmx:wsAfterMessage", markContents);
