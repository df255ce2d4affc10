// This script runs on the offline page, and reloads the requested page as soon as the server responds.

const RETRY_INTERVAL_MS = 3000;

async function retry() {
  const response = document.hidden ? null : await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  // A 503 also comes from our server, which can still serve pages while its channel layer is down.
  if (response?.ok || response?.status === 503) location.reload();
  else setTimeout(retry, RETRY_INTERVAL_MS);
}

if (!location.pathname.startsWith("/offline/")) setTimeout(retry, RETRY_INTERVAL_MS);
