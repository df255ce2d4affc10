// This module steps a number with − and +.

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-adds]");
  if (!button) return;
  const input = button.parentElement.querySelector("input");
  const { least = -Infinity, most = Infinity } = input.closest("[data-least]")?.dataset ?? {};
  const typed = Number(input.value.normalize("NFKC").replace(/\s/g, ""));
  const from = Number.isInteger(typed) ? typed : Number(input.defaultValue);
  input.value = Math.min(most, Math.max(least, from + Number(button.dataset.adds)));
});
