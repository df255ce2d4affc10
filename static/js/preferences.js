// This module stores preferences on the device, and mirrors each as an attribute of <html> for the style sheets.

import { loadStored, store } from "./storage.js";

const root = document.documentElement;

export const prefers = (name) => root.hasAttribute(`data-${name}`);
export const preferenceValue = (name) => root.getAttribute(`data-${name}`);

for (const control of document.querySelectorAll("[data-preference]")) {
  const name = control.dataset.preference;
  const property = control.type === "checkbox" ? "checked" : "value";
  const apply = () => {
    if (property === "checked") root.toggleAttribute(`data-${name}`, control.checked);
    else root.setAttribute(`data-${name}`, control.value);
  };
  control[property] = loadStored(name) ?? control[property];
  control.addEventListener("change", () => {
    apply();
    store(name, control[property]);
    document.dispatchEvent(new CustomEvent("preference:changed", { detail: name }));
  });
  apply();
}
