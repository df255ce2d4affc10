// This module fills the sheet that shows an element as a picture. The code that draws is fetched at the first tap.

const sheet = document.getElementById("picture");

let latestRequest;

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-picture-of]");
  if (!button) return;
  latestRequest = event;
  sheet.dataset.state = "drawing";
  // The element is copied at once, because the next hand may replace it while the code is being fetched.
  const copy = document.querySelector(button.dataset.pictureOf).cloneNode(true);
  const url = await import("./draw.js").then(({ drawPicture }) => drawPicture(copy)).catch(console.error);
  if (latestRequest !== event) return;
  sheet.dataset.state = url ? "ready" : "failed";
  if (!url) return;
  sheet.querySelector("img").src = url;
  Object.assign(sheet.querySelector("a"), { href: url, download: `${copy.dataset.fileName}.png` });
});
