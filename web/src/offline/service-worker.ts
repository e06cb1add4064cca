// Keeps one release of the site for use offline. A new release waits until the player agrees to reload.
declare const self: ServiceWorkerGlobalScope;
/** Set by the build: a hash of the whole site, and the files that the main job needs. */
declare const RELEASE: string;
declare const ESSENTIAL_FILES: string[];

// Caches belong to the whole host, which may serve other copies of the app under other paths.
const prefix = `shardwise ${self.registration.scope} `;
const cacheName = prefix + RELEASE;

async function install() {
  const cache = await caches.open(cacheName);
  // Every other name holds a hash of its contents, so what the page has just fetched serves again.
  await cache.addAll([new Request("./", { cache: "reload" }), ...ESSENTIAL_FILES]);
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const cache = await caches.open(cacheName);
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const kept = await cache.match(address, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && address.startsWith(`${self.registration.scope}assets/`)) {
    cache.put(address, response.clone()).catch(() => undefined); // with full storage it is fetched again next time
  }
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", () => void self.skipWaiting());
self.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(self.registration.scope)) event.respondWith(respond(event.request));
});

export {};
