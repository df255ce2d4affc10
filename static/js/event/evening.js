// This module posts the commands of an evening's buttons, and does the little else that its page needs.

import { afterPush } from "../fragments.js";

// htmx does not know the buttons that arrive in a fragment, so the one that was pressed is added here.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  const submitter = detail.triggeringEvent?.submitter;
  if (submitter?.name) detail.parameters[submitter.name] = submitter.value;
});

// An error page means that the sign-in or the evening is gone, which the page explains once it is loaded again.
document.addEventListener("htmx:responseError", () => location.reload());

afterPush(() => {
  for (const time of document.querySelectorAll("[data-local-date]")) {
    time.textContent = new Date(time.dateTime).toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
  }
});

// The host of a new evening arrives with the invitation open.
if (location.hash === "#invite") {
  history.replaceState(null, "", location.pathname);
  addEventListener("load", () => document.getElementById("invite").showModal());
}
