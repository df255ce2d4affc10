// The service worker. It keeps one page, for when the hall cannot be reached, and never stands in for a live one.

const { version, page, files } = self.KEPT;
const CACHE = `cardhall-${version}`;

async function fill() {
  await (await caches.open(CACHE)).addAll([page, ...files]);
  await self.skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith("cardhall-") && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

const kept = async (path) => (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ?? Response.error();

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === "navigate" && request.method !== "GET") {
    // Back to the form's page, which gets the kept one. Reloading that sends nothing a second time.
    event.respondWith(fetch(request).catch(() => Response.redirect(request.referrer || "/", 303)));
    return;
  }
  const standIn = request.mode === "navigate" ? page : files.includes(pathname) && pathname;
  if (standIn && request.method === "GET") event.respondWith(fetch(request).catch(() => kept(standIn)));
});
