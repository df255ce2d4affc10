// The chat's panel: its three panes, and the line being typed, which stays until the table has taken it.

import { afterPush, brings, isWhole } from "../pushes.js";
import "./floor.js";

const MOST_LINES = 100;

const [talk, opener, input] = ["talk", "talk-button", "say-text"].map((id) => document.getElementById(id));
const lines = talk.querySelector(".lines");
const isDocked = matchMedia("(min-width: 1300px) and (min-height: 600px)");

/** The line that the table has yet to answer, and the last of mine that it had taken before. */
let pending = null;

const myLatest = () => [...lines.querySelectorAll(".own[data-kind=text]")].pop()?.id;

/** A pane, or with none, close. */
function show(pane) {
  const hadFocus = talk.contains(document.activeElement);
  talk.hidden = !pane;
  opener.setAttribute("aria-expanded", Boolean(pane));
  if (!pane) return void (hadFocus && opener.focus());
  talk.dataset.showing = pane;
  for (const tab of talk.querySelectorAll("[data-pane]")) tab.setAttribute("aria-pressed", tab.dataset.pane === pane);
  if (pane === "lines") opener.removeAttribute("data-unread");
  lines.scrollTop = lines.scrollHeight;
}

document.addEventListener("click", ({ target }) => {
  const tab = target.closest("[data-pane]");
  if (tab) show(tab.dataset.pane);
  else if (opener.contains(target)) show(talk.hidden && "lines");
  else if (target.closest("#talk .close")) show(null);
  else if (target.closest("#talk [data-closes]")) show(isDocked.matches && "lines");
  // A phone's keyboard would cover the table, so it waits to be asked for.
  if (opener.contains(target) && !talk.hidden && matchMedia("(pointer: fine)").matches) input.focus();
});

talk.addEventListener("keydown", ({ key, isComposing }) => key === "Escape" && !isComposing && show(null));

input.form.addEventListener("htmx:wsConfigSend", (event) => {
  if (pending || !input.value.trim()) event.preventDefault();
});
input.form.addEventListener("htmx:wsAfterSend", () => (pending = { text: input.value, after: myLatest() }));

afterPush((message) => {
  if (!pending) return;
  const isTaken = myLatest() && myLatest() !== pending.after;
  // More may have been typed since.
  if (isTaken && input.value.startsWith(pending.text)) input.value = input.value.slice(pending.text.length);
  if (isTaken || isWhole(message) || brings(message, "refusal")) pending = null;
});

document.addEventListener("chat:heard", ({ detail: line }) => {
  const isOwn = line.matches(".own");
  const wasAtEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 3 * line.offsetHeight;
  if (line.parentElement.children.length > MOST_LINES) line.parentElement.firstElementChild.remove();
  if (isOwn || wasAtEnd) lines.scrollTop = lines.scrollHeight;
  if (!isOwn && !lines.offsetHeight) opener.toggleAttribute("data-unread", true);
});
