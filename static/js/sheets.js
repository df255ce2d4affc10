// This module opens and closes the sheets, which are the modal dialogs over the table.

document.addEventListener("click", (event) => {
  const { target } = event;
  const opener = target.closest("[data-opens]");
  if (opener || target.closest("[data-closes]") || isOnBackdrop(event)) target.closest("dialog")?.close();
  if (!opener) return;
  const sheet = document.getElementById(opener.dataset.opens);
  sheet.showModal();
  if (opener.dataset.loads) htmx.ajax("GET", opener.dataset.loads, sheet.querySelector("[data-loaded]"));
});

function isOnBackdrop({ target, clientX, clientY }) {
  if (!target.matches("dialog")) return false;
  const box = target.getBoundingClientRect();
  return clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom;
}
