// This script applies the stored display preferences. It is not a module, so that it runs before the first paint.

for (const name of ["large", "indices", "four-colours"]) {
  try {
    document.documentElement.toggleAttribute(`data-${name}`, localStorage.getItem(`cardhall.${name}`) === "true");
  } catch {
    // Storage is blocked, so there is no preference to restore.
  }
}
