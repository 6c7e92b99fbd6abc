// Keeps one whole build of the site for use without a network.
//
// The kept page opens at once, whatever the network is like. A new build is fetched whole in the
// background, and opens on the visit after. The page names its code by content hash, so builds
// cannot mix. Nothing here ever reloads a page. The languages and the stock of puzzles are optional:
// each is kept only once this browser has used it.

// The build fills these in: see .tools/stamp-worker.sh.
const VERSION = "";
/** @type {string[]} */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin and its caches.
const PREFIX = `arbiter ${HOME} `;
const CACHE = PREFIX + VERSION;

/** @type {(file: string) => string | undefined} */
const optionalName = (file) => file.match(/\/(locale-\w+\.txt|puzzles\.csv)$/)?.[1];
const ESSENTIAL = FILES.filter((file) => !optionalName(file));

/** @type {() => Promise<string[]>} */
async function optionalFilesInUse() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const used = kept.flat().map(({ url }) => optionalName(url));
  return FILES.filter((file) => optionalName(file) && used.includes(optionalName(file)));
}

/** @type {(file: string, cache?: RequestCache) => Promise<Response>} */
async function download(file, cache = "no-cache") {
  const response = await fetch(file, { cache });
  if (!response.ok) throw new Error(`${file} could not be fetched.`);
  // Only a body that has been read is known to have arrived.
  const body = await response.clone().blob();
  // A language is whole if it has its last line: see .tools/pack-languages.sh.
  if (/\/locale-/.test(file) && !(await body.text()).trimEnd().endsWith("# end")) {
    throw new Error(`${file} was cut off.`);
  }
  return response;
}

// Nothing is written until the whole build is here, so a failure leaves the caches as they were.
async function fill() {
  const others = [...ESSENTIAL, ...(await optionalFilesInUse())].filter(
    (file) => file !== "./index.html",
  );
  const downloads = ["index.html", ...others].map((file) => download(file));
  // After a failure too, so that no download outlasts its install.
  await Promise.allSettled(downloads);
  const [index, ...responses] = await Promise.all(downloads);
  // In the middle of a deployment a server may still hand out the previous page.
  const page = await index.text();
  const code = FILES.filter((file) => /\.(js|wasm)$/.test(file));
  // It names each file of its code, or the folder that holds it.
  if (!code.every((file) => page.includes(file.split("/")[1]))) {
    throw new Error("The page and its code are from different builds.");
  }
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(others.map((file, place) => cache.put(file, responses[place])));
    // The page goes in last, and so marks a whole build. It is made anew because some hosts
    // redirect index.html, and a browser refuses to open a response that was redirected.
    await cache.put("index.html", new Response(page, { headers: { "Content-Type": "text/html" } }));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function fillIfIncomplete() {
  const kept = await Promise.all(ESSENTIAL.map((file) => caches.match(file, { cacheName: CACHE })));
  if (!kept.every(Boolean)) await fill();
}

/** @type {Promise<void> | undefined} */
let refilling;

// Any site on this origin can wipe the cache. If this fails, the next request tries again.
function refill() {
  refilling ??= fillIfIncomplete()
    .catch(() => {})
    .finally(() => {
      refilling = undefined;
    });
  return refilling;
}

async function install() {
  await fillIfIncomplete();
  await worker.skipWaiting();
}

// A build stays while a page of it is open, which holds a lock: see boot.js. The last whole build
// before this one stays too, since a page of it may be loading right now.
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const pages = await Promise.all(
    older.map((cacheName) => caches.match("index.html", { cacheName })),
  );
  const previous = older.filter((_, place) => pages[place]).pop();
  const { held = [] } = await navigator.locks.query();
  /** @type {(name: string) => boolean} */
  const isOpen = (name) =>
    held.some((lock) => lock.name === `${HOME}parts-${name.slice(PREFIX.length)}/`);
  const unused = older.filter((name) => name !== previous && !isOpen(name));
  await Promise.all(unused.map((name) => caches.delete(name)));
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

/** @type {(address: string) => Promise<void>} */
async function keep(address) {
  if (await caches.match(address)) return;
  const response = await download(address, "default");
  await (await caches.open(CACHE)).put(address, response);
}

worker.addEventListener("message", (event) => event.waitUntil(keep(event.data).catch(() => {})));
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(HOME)) return;
  const isPage = address === HOME || address === `${HOME}index.html`;
  event.respondWith(isPage ? page(request) : file(request));
  event.waitUntil(refill());
});
