// This module opens and closes the sheets, which are the modal dialogs over the table.

document.addEventListener("click", (event) => {
  const { target } = event;
  const opener = target.closest("[data-opens]");
  if (opener || target.closest("[data-closes]") || isOnBackdrop(event)) target.closest("dialog")?.close();
  if (!opener) return;
  const sheet = document.getElementById(opener.dataset.opens);
  sheet.showModal();
  const content = sheet.querySelector("[data-loaded]");
  const url = opener.dataset.loads ?? content?.dataset.loaded;
  if (!url) return;
  // What was loaded last time is dropped, so that nobody types into a form that is about to be replaced.
  content.replaceChildren();
  htmx.ajax("GET", url, content);
});

function isOnBackdrop({ target, clientX, clientY }) {
  if (!target.matches("dialog")) return false;
  const box = target.getBoundingClientRect();
  return clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom;
}
