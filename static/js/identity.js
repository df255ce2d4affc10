// This module runs the nickname and avatar of accounts/identity.html, and a newcomer's suggestions.

import { loadStored, store } from "./storage.js";

const identity = document.querySelector(".identity");
if (identity) {
  const [nickname, picker] = [identity.querySelector("[name=nickname]"), identity.querySelector("dialog")];
  const choices = [...picker.querySelectorAll("[name=avatar]")];
  const chosen = () => choices.find(({ checked }) => checked);
  const isSuggested = () => choices.some(({ dataset }) => dataset.nickname === nickname.value);

  const choose = (choice, name) => {
    choice.checked = true;
    nickname.value = name;
    identity.querySelector(".avatar").replaceWith(choice.nextElementSibling.cloneNode(true));
  };

  // A suggestion is selected whole, so that typing replaces it. A tap moves the caret after the focus event.
  for (const type of ["focus", "click"]) {
    nickname.addEventListener(type, () => isSuggested() && nickname.setSelectionRange(0, nickname.value.length));
  }
  identity.querySelector("#suggest")?.addEventListener("click", () => {
    const next = choices[(choices.indexOf(chosen()) + 1) % choices.length];
    choose(next, next.dataset.nickname);
  });
  picker.addEventListener("change", ({ target }) => choose(target, isSuggested() ? target.dataset.nickname : nickname.value));
  // The arrow keys also click a radio button, but with no `detail`, and they must leave the picker open.
  picker.addEventListener("click", ({ target, detail }) => detail && target.closest("label") && picker.close());
  picker.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    // Enter would otherwise submit the form behind the picker.
    event.preventDefault();
    picker.close();
  });

  // A newcomer has no player to save to yet, so their choices are carried from page to page.
  if ("newcomer" in identity.dataset) {
    const carried = loadStored("identity", "sessionStorage");
    const choice = choices.find(({ value }) => value === carried?.avatar);
    if (choice) {
      choice.dataset.nickname = carried.suggestion;
      choose(choice, carried.nickname);
    }
    document.addEventListener("click", ({ target }) => {
      if (!target.closest("[data-carries-nickname]")) return;
      const { value, dataset } = chosen();
      store("identity", { avatar: value, suggestion: dataset.nickname, nickname: nickname.value }, "sessionStorage");
    });
  }
  store("identity", null, "sessionStorage");
}
