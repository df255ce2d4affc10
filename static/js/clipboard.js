// This module runs the buttons of share_link.html and invite_button.html, which copy a link or an invitation that ends with it.

const CONFIRMATION_MS = 4000;
const timers = new Map();

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const [field, status] = ["input", "[role=status]"].map((part) => button.closest("[data-share]").querySelector(part));
  // The invitation is read at each tap, because the table replaces it when the host or their name changes.
  const invitation = document.getElementById(button.dataset.copy)?.textContent.trim() ?? "";
  field.value = `${invitation} ${field.defaultValue}`.trim();
  field.focus();
  field.setSelectionRange(0, field.value.length);
  // Plain HTTP has no clipboard API. If execCommand fails too, the text stays selected for the user to copy.
  const isCopied = (await navigator.clipboard?.writeText(field.value).then(() => true, () => false)) || document.execCommand("copy");
  status.textContent = isCopied ? status.dataset.copied : status.dataset.failed;
  if (!isCopied) {
    for (const element of [field.parentElement, status]) element.classList.remove("unseen");
    return;
  }
  field.value = field.defaultValue;
  button.focus();
  const label = button.querySelector("[data-copied]");
  if (label) {
    label.dataset.resting ??= label.textContent;
    label.textContent = label.dataset.copied;
  }
  clearTimeout(timers.get(button));
  const reset = () => {
    status.textContent = "";
    if (label) label.textContent = label.dataset.resting;
  };
  timers.set(button, setTimeout(reset, CONFIRMATION_MS));
});
