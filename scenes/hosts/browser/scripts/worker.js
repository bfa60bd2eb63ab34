// The service worker. It holds one whole version, and serves that until a page lets the next in.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{version: string, files: Record<string, string>}} Each file's integrity, by its path. */
const SITE = JSON.parse("{{site}}");
const HOME = worker.registration.scope;
const CACHE = `${HOME} ${SITE.version}`;

async function install() {
  const page = await fetch(`${HOME}index.html`, { cache: "no-cache" });
  const html = await page.text();
  // Not by its hash, since some hosts add to a page.
  if (!page.ok || !html.includes(SITE.version)) throw new Error("the page is of another version");
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.entries(SITE.files).map(async ([path, integrity]) => {
      await cache.put(path, (await caches.match(path)) ?? (await fetch(path, { integrity })));
    }),
  );
  const headers = new Headers({ "Content-Type": "text/html" });
  const policy = page.headers.get("Content-Security-Policy");
  if (policy) headers.set("Content-Security-Policy", policy);
  await cache.put(HOME, new Response(html, { headers }));
}

async function activate() {
  const older = (await caches.keys()).filter((key) => key.startsWith(`${HOME} `) && key !== CACHE);
  await Promise.all(older.map((key) => caches.delete(key)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
