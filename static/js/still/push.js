// A still table has no socket. This module fetches its fragments, and announces them as a socket's message would be.

let latest = 0;

function announce(type, message) {
  document.body.dispatchEvent(new CustomEvent(type, { bubbles: true, detail: { message } }));
}

/** Morph in this page's fragments for that query. Return false if they did not come, or newer ones were asked for. */
export async function loadFragments(query) {
  const number = ++latest;
  const response = await fetch(`?${query}`).catch(() => null);
  const message = response?.ok && (await response.text());
  if (!message || number !== latest) return false;
  announce("htmx:wsBeforeMessage", message);
  htmx.swap(document.body, message, { swapStyle: "none", settleDelay: 0 });
  announce("htmx:wsAfterMessage", message);
  return true;
}
