// Choices kept on this device. Each shows as an attribute of the root, for the style sheets.

import { keep, recall } from "./storage.js";

const root = document.documentElement;

export const prefers = (name) => root.hasAttribute(`data-${name}`);
export const chosen = (name) => root.getAttribute(`data-${name}`);

for (const control of document.querySelectorAll("[data-preference]")) {
  const name = control.dataset.preference;
  const property = control.type === "checkbox" ? "checked" : "value";
  const show = () => {
    if (property === "checked") root.toggleAttribute(`data-${name}`, control.checked);
    else root.setAttribute(`data-${name}`, control.value);
  };
  control[property] = recall(name) ?? control[property];
  control.addEventListener("change", () => {
    show();
    keep(name, control[property]);
    document.dispatchEvent(new CustomEvent("preference:changed", { detail: name }));
  });
  show();
}
