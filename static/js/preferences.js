// Choices kept on this device. Each shows as an attribute of the root, for the style sheets.

export const prefers = (name) => document.documentElement.hasAttribute(`data-${name}`);

for (const box of document.querySelectorAll("[data-preference]")) {
  const name = box.dataset.preference;
  const key = `cardhall.${name}`;
  const show = () => document.documentElement.toggleAttribute(`data-${name}`, box.checked);
  box.addEventListener("change", show);
  try {
    box.checked = JSON.parse(localStorage.getItem(key)) ?? box.checked;
    box.addEventListener("change", () => localStorage.setItem(key, box.checked));
  } catch {
    // Storage is blocked, so the choice lasts as long as the page.
  }
  show();
}
