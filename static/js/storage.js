// What this device remembers. Where storage is blocked, a choice lasts as long as the page.

export function recall(name, where = "localStorage") {
  try {
    return JSON.parse(window[where].getItem(`cardhall.${name}`));
  } catch {
    return null;
  }
}

export function keep(name, value, where = "localStorage") {
  try {
    window[where].setItem(`cardhall.${name}`, JSON.stringify(value));
  } catch {
    // As above.
  }
}
