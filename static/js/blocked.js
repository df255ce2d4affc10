// Telling a hall that is down from one whose pages arrive while its sockets do not.

// One or two would also be seen of a hall that is just coming back.
const ENOUGH = 3;

let strikes = 0;
let openings = 0;

function explain(isBlocked) {
  document.getElementById("no-sockets").hidden = !isBlocked;
  document.getElementById("reconnecting").hidden = isBlocked;
}

export function socketOpened() {
  openings += 1;
  strikes = 0;
  explain(false);
}

export async function socketFailed() {
  const before = openings;
  const answer = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  if (openings !== before) return;
  strikes = answer?.ok ? strikes + 1 : 0;
  explain(strikes >= ENOUGH);
}
