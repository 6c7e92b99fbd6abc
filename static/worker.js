// Keeps one whole build of the site for use without a network.
//
// The kept page opens at once, whatever the network is like. A new build is fetched whole in the
// background, and opens on the visit after. The page names its code by content hash, so builds
// cannot mix. Nothing here ever reloads a page.

// The build fills these in: see .tools/stamp-worker.sh.
const VERSION = "";
/** @type {string[]} */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin and its caches.
const PREFIX = `arbiter ${HOME} `;
const CACHE = PREFIX + VERSION;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  // In the middle of a deployment a server may still hand out the previous page.
  const page = (await (await cache.match("index.html"))?.text()) ?? "";
  const code = FILES.filter((file) => /\.(js|wasm)$/.test(file));
  // It names each file of its code, or the folder that holds it.
  if (!code.every((file) => page.includes(file.split("/")[1]))) {
    await caches.delete(CACHE);
    throw new Error("The page and its code are from different builds.");
  }
  // Some hosts redirect index.html, and a browser refuses to open a response that was redirected.
  await cache.put("index.html", new Response(page, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

// The build before this one stays too: a page of it may be loading right now.
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {(request: Request) => Promise<Response>} */
async function page(request) {
  return (await caches.match("index.html", { cacheName: CACHE })) ?? fetch(request);
}

/** @type {(request: Request) => Promise<Response>} */
async function file(request) {
  const kept = (await caches.match(request, { cacheName: CACHE })) ?? (await caches.match(request));
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(HOME)) return;
  const isPage = address === HOME || address === `${HOME}index.html`;
  event.respondWith(isPage ? page(request) : file(request));
});
