// This module runs the chat panel and its three panes. Typed text stays in the input until the server has accepted it.

import { afterPush, hasFragment, isFullPage } from "../fragments.js";
import "./controls-top.js";

const MAX_LINES = 100;

const [panel, opener, input] = ["talk", "talk-button", "say-text"].map((id) => document.getElementById(id));
const lines = panel.querySelector(".lines");
const dockedLayout = matchMedia("(min-width: 1300px) and (min-height: 600px)");

/** This holds the text that awaits the server's answer, and the id of the player's previous line. */
let pending = null;

const latestOwnLineId = () => [...lines.querySelectorAll(".own[data-kind=text]")].pop()?.id;

/** Show the named pane, or close the panel if no pane is given. */
function showPane(pane) {
  const hadFocus = panel.contains(document.activeElement);
  panel.hidden = !pane;
  document.body.toggleAttribute("data-chatting", Boolean(pane));
  opener.setAttribute("aria-expanded", Boolean(pane));
  if (!pane) return void (hadFocus && opener.focus());
  panel.dataset.showing = pane;
  for (const tab of panel.querySelectorAll("[data-pane]")) tab.setAttribute("aria-pressed", tab.dataset.pane === pane);
  if (pane === "lines") opener.removeAttribute("data-unread");
  lines.scrollTop = lines.scrollHeight;
}

document.addEventListener("click", ({ target }) => {
  const tab = target.closest("[data-pane]");
  if (tab) showPane(tab.dataset.pane);
  else if (opener.contains(target)) showPane(panel.hidden && "lines");
  else if (target.closest("#talk .close")) showPane(null);
  else if (target.closest("#talk [data-closes]")) showPane(dockedLayout.matches && "lines");
  // The input is not focused on a phone, because the on-screen keyboard would cover the table.
  if (opener.contains(target) && !panel.hidden && matchMedia("(pointer: fine)").matches) input.focus();
});

panel.addEventListener("keydown", ({ key, isComposing }) => key === "Escape" && !isComposing && showPane(null));

input.form.addEventListener("htmx:wsConfigSend", (event) => {
  if (pending || !input.value.trim()) event.preventDefault();
});
input.form.addEventListener("htmx:wsAfterSend", () => (pending = { text: input.value, after: latestOwnLineId() }));

afterPush((message) => {
  if (!pending) return;
  const isAccepted = latestOwnLineId() && latestOwnLineId() !== pending.after;
  // Only the sent text is removed, because the player may have typed more since.
  if (isAccepted && input.value.startsWith(pending.text)) input.value = input.value.slice(pending.text.length);
  if (isAccepted || isFullPage(message) || hasFragment(message, "refusal")) pending = null;
});

document.addEventListener("chat:heard", ({ detail: line }) => {
  const isOwn = line.matches(".own");
  const wasAtEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 3 * line.offsetHeight;
  if (line.parentElement.children.length > MAX_LINES) line.parentElement.firstElementChild.remove();
  if (isOwn || wasAtEnd) lines.scrollTop = lines.scrollHeight;
  if (!isOwn && !lines.offsetHeight) opener.toggleAttribute("data-unread", true);
});
