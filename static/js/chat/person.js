// This module runs the dialog for a person who was tapped, and the dialog that transfers points to them.

import { afterPush } from "../fragments.js";

const [sheet, transfer] = ["person", "transfer"].map((id) => document.getElementById(id));
const form = transfer.querySelector("form");

afterPush(() => {
  const { holdingUp } = document.getElementById("status").dataset;
  for (const button of sheet.querySelectorAll("[data-nudges]")) button.disabled = !holdingUp.split(" ").includes(button.dataset.nudges);
  if (sheet.open && !sheet.querySelector("[data-chosen]")) sheet.close();
});

document.addEventListener("click", ({ target }) => {
  const person = document.getElementById(`person-${target.closest("[data-greets]")?.dataset.greets}`);
  if (!person) return;
  const transferButton = target.matches(".balance") && person.querySelector("[data-gives]");
  if (transferButton) return transferButton.click();
  for (const other of person.parentElement.children) other.toggleAttribute("data-chosen", other === person);
  sheet.showModal();
});

sheet.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-gives]");
  if (!button) return;
  transfer.querySelector("h2 bdi").textContent = button.closest("section").querySelector("h2 bdi").textContent;
  form.elements.to.value = button.dataset.gives;
  // Each opening gets a new idempotency token, so that the server applies a resent transfer only once.
  form.elements.token.value = [...crypto.getRandomValues(new Uint8Array(10))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
});

// Enter in the field also clicks this button, before the form is submitted.
form.querySelector(".primary").addEventListener("click", () => {
  const values = { name: transfer.querySelector("h2 bdi").textContent, amount: form.elements.amount.value };
  form.dataset.confirm = form.dataset.question.replace(/\{(name|amount)\}/g, (_, key) => values[key]);
});
