// The choices that change how every page looks. Not a module, so that it runs before the first paint.

for (const name of ["large", "indices", "four-colours"]) {
  try {
    document.documentElement.toggleAttribute(`data-${name}`, localStorage.getItem(`cardhall.${name}`) === "true");
  } catch {
    // Storage is blocked, so there is no choice to bring back.
  }
}
