// This is the service worker. It caches only the offline page and its files, and serves them only when the network
// fails.

const { version, page, files } = self.PRECACHE;
const CACHE_NAME = `cardhall-${version}`;

async function precache() {
  await (await caches.open(CACHE_NAME)).addAll([page, ...files]);
  await self.skipWaiting();
}

async function deleteOldCaches() {
  const older = (await caches.keys()).filter((name) => name.startsWith("cardhall-") && name !== CACHE_NAME);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

const fromCache = async (path) => (await caches.match(path, { cacheName: CACHE_NAME, ignoreVary: true })) ?? Response.error();

self.addEventListener("install", (event) => event.waitUntil(precache()));
self.addEventListener("activate", (event) => event.waitUntil(deleteOldCaches()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === "navigate" && request.method !== "GET") {
    // A failed form redirects to its own page, which falls back to the offline page, so a reload cannot resubmit the
    // form.
    event.respondWith(fetch(request).catch(() => Response.redirect(request.referrer || "/", 303)));
    return;
  }
  const fallback = request.mode === "navigate" ? page : files.includes(pathname) && pathname;
  if (fallback && request.method === "GET") event.respondWith(fetch(request).catch(() => fromCache(fallback)));
});
