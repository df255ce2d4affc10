// The server pushes HTML fragments, which Idiomorph morphs into the page. This module gives the other modules hooks
// around each push, and keeps the attributes that they set from being overwritten.

const CLIENT_ATTRIBUTES = new Set(["data-side", "data-teammate", "data-lifted", "data-dismissed", "data-chosen", "data-voiced", "style", "open"]);

Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, element) => !isClientAttribute(name, element);

function isClientAttribute(name, { dataset }) {
  if (name === "tabindex") return Boolean(dataset.face);
  if (name === "aria-pressed") return Boolean(dataset.face || dataset.reading);
  // A `data-keep` input keeps what is being typed. The server gives it a new id when its stored value changes.
  return name === "value" ? "keep" in dataset : CLIENT_ATTRIBUTES.has(name);
}

/** Return whether the message holds this fragment. A user's text cannot match, because its quotes are escaped. */
export const hasFragment = (message, id) => message.includes(`id="${id}"`);

/** Return whether the message holds every fragment, as after connecting, and not only the changed ones. */
export const isFullPage = (message) => hasFragment(message, "now");

export function beforePush(listener) {
  document.addEventListener("htmx:wsBeforeMessage", ({ detail }) => listener(detail.message));
}

/** Call the listener now, for the page as it loaded, and then after each message, before the browser paints. */
export function afterPush(listener) {
  document.addEventListener("htmx:wsAfterMessage", ({ detail }) => listener(detail.message));
  listener("");
}
