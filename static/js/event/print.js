// This module runs the Print button, since a phone's browser hides its own.

document.querySelector("[data-prints]")?.addEventListener("click", () => print());
