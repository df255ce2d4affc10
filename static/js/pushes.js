// Fragments arrive by morphing. This is how the other modules keep what is theirs through one.

const OURS = new Set(["data-side", "data-lifted", "data-dismissed", "data-chosen", "data-more", "style", "open"]);

if (window.Idiomorph) {
  Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, element) => !isOurs(name, element);
}

function isOurs(name, { dataset }) {
  if (name === "aria-pressed") return Boolean(dataset.face || dataset.reading);
  // What is being typed. An input gets a new id when its stored value changes.
  return name === "value" ? "keep" in dataset : OURS.has(name);
}

/** Whether a message holds the whole page, as after connecting, rather than the latest change. */
export const isWhole = (message) => message.includes('id="now"');

export function beforePush(listener) {
  document.addEventListener("htmx:wsBeforeMessage", ({ detail }) => listener(detail.message));
}

/** Runs after each message, before the browser paints, and once for the page as it loaded. */
export function afterPush(listener) {
  document.addEventListener("htmx:wsAfterMessage", ({ detail }) => listener(detail.message));
  listener("");
}
