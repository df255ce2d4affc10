// This is the entry point of the settlement's modules.

import "./fit.js";
import "./count-out.js";
import "../picture/sheet.js";

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-scrolls-to-details]")) return;
  const links = target.closest(".result-links");
  links.closest(".scrolls").scrollTop = links.offsetTop;
});
