// This module detects blocked WebSockets: the server answers HTTP requests, but the socket keeps failing.

// A server that is restarting can also cause one or two failures.
const MIN_FAILURES = 3;

let failures = 0;
let openCount = 0;

function showNotice(isBlocked) {
  document.getElementById("no-sockets").hidden = !isBlocked;
  document.getElementById("reconnecting").hidden = isBlocked;
}

export function socketOpened() {
  openCount += 1;
  failures = 0;
  showNotice(false);
}

export async function socketFailed() {
  const before = openCount;
  const response = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  if (openCount !== before) return;
  failures = response?.ok ? failures + 1 : 0;
  showNotice(failures >= MIN_FAILURES);
}
