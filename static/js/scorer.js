// This module sends the scorer's taps in order. A tap stays in the queue until the server has answered for it.

const RETRY_MS = 2000;
const scorer = document.getElementById("scorer");
const taps = [];
let sent = 0;

const send = () => taps.length && htmx.trigger(scorer, "tapped");

scorer.addEventListener("click", (event) => {
  const button = event.target.closest("[name=tap]");
  if (!button) return;
  event.preventDefault();
  taps.push(button.value);
  scorer.classList.add("busy");
  if (!sent) send();
});

scorer.addEventListener("htmx:configRequest", ({ detail }) => {
  const batch = taps.slice(0, scorer.dataset.maxTaps);
  detail.parameters.tap = batch;
  sent = batch.length;
});

scorer.addEventListener("htmx:afterRequest", ({ detail }) => {
  scorer.classList.toggle("stalled", !detail.successful);
  if (!detail.successful) return setTimeout(send, RETRY_MS);
  taps.splice(0, sent);
  sent = 0;
  scorer.classList.toggle("busy", taps.length > 0);
  const { address } = document.getElementById("taps").dataset;
  history.replaceState(null, "", address);
  for (const field of document.querySelectorAll("[name=next]")) field.value = address;
  send();
});
