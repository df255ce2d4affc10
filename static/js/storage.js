// This module reads and writes JSON in Web Storage, and tolerates a browser that blocks it.

export function loadStored(name, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(`cardhall.${name}`));
  } catch {
    return null;
  }
}

export function store(name, value, area = "localStorage") {
  try {
    window[area].setItem(`cardhall.${name}`, JSON.stringify(value));
  } catch {
    // Storage is blocked, so the choice lasts only as long as the page.
  }
}
