// Fragments arrive by morphing. This is how the other modules keep what is theirs through one.

const OURS = new Set(["data-side", "data-lifted", "data-dismissed", "data-chosen", "data-more", "data-voiced", "style", "open"]);

Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, element) => !isOurs(name, element);

function isOurs(name, { dataset }) {
  if (name === "tabindex") return Boolean(dataset.face);
  if (name === "aria-pressed") return Boolean(dataset.face || dataset.reading);
  // What is being typed. An input gets a new id when its stored value changes.
  return name === "value" ? "keep" in dataset : OURS.has(name);
}

/** Whether a message holds that fragment. What people type cannot pass for one, since its quotes are escaped. */
export const brings = (message, id) => message.includes(`id="${id}"`);

/** Whether a message holds the whole page, as after connecting, rather than the latest change. */
export const isWhole = (message) => brings(message, "now");

export function beforePush(listener) {
  document.addEventListener("htmx:wsBeforeMessage", ({ detail }) => listener(detail.message));
}

/** Runs after each message, before the browser paints, and once for the page as it loaded. */
export function afterPush(listener) {
  document.addEventListener("htmx:wsAfterMessage", ({ detail }) => listener(detail.message));
  listener("");
}
