// The sheets in which numbers are typed: the − and + beside each, and closing them.

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-adds]");
  if (!button) return;
  const input = button.parentElement.querySelector("input");
  const { least = -Infinity, most = Infinity } = input.dataset;
  const typed = Number(input.value.normalize("NFKC").replace(/\s/g, ""));
  const from = Number.isInteger(typed) ? typed : Number(input.defaultValue);
  input.value = Math.min(most, Math.max(least, from + Number(button.dataset.adds)));
});

for (const sheet of document.querySelectorAll("dialog.numbers")) {
  const form = sheet.querySelector("form");
  form.addEventListener("htmx:wsAfterSend", () => sheet.close("sent"));
  // What was sent stays, so that a refused number can be mended. What was not is forgotten.
  sheet.addEventListener("close", () => {
    if (sheet.returnValue !== "sent") form.reset();
    sheet.returnValue = "";
  });
}
