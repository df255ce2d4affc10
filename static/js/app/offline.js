// Shown in the place of another page, it loads that page as soon as the hall answers.

const EVERY = 3000;

async function retry() {
  const answer = document.hidden ? null : await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  // Any answer of the hall's own will do, even that its channel layer is down.
  if (answer?.ok || answer?.status === 503) location.reload();
  else setTimeout(retry, EVERY);
}

if (!location.pathname.startsWith("/offline/")) setTimeout(retry, EVERY);
