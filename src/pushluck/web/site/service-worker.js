/**
 * Keeps one whole version of the site, for use offline. It is installed only once every file has
 * come and matches its hash, and takes over from an older one only when no other tab uses that.
 * The build puts `self.site` before this.
 */

const scope = /** @type {any} */ (self);
/** @type {{version: string, hashes: Record<string, string>}} */
const { version, hashes } = scope.site;
const HOME = scope.registration.scope;
/** Other sites may share this origin. */
const OURS = `pushluck ${HOME} `;
const CACHE = OURS + version;
/** These have the same address in every version. */
const UNVERSIONED = ["index.html", "manifest.json"];
const AT_ONCE = 6;

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(keepAll());

scope.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());

scope.onfetch = (/** @type {any} */ event) => {
  const path = event.request.url.split(/[?#]/)[0].replace(HOME, "") || "index.html";
  if (event.request.method === "GET" && Object.hasOwn(hashes, path)) event.respondWith(find(path));
};

scope.onmessage = (/** @type {any} */ event) => {
  const work = event.data === "update" ? update() : keepAll().then(() => true);
  event.waitUntil(work.catch(() => false).then((done) => event.ports[0].postMessage(done)));
};

/** Fetch whatever is missing, so that a download that was cut goes on where it stopped. */
async function keepAll() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(hashes).filter((path) => !kept.has(HOME + path));
  async function keepNext() {
    for (let path = missing.pop(); path; path = missing.pop()) {
      const older = !UNVERSIONED.includes(path) && (await caches.match(HOME + path));
      await cache.put(HOME + path, older || (await download(path)));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, keepNext));
}

/** @param {string} path */
async function download(path) {
  // Some hosts redirect index.html to its folder, and some add to its text.
  if (path === "index.html") return downloadPage();
  const integrity = `sha256-${hashes[path]}`;
  return fetch(HOME + path, { integrity }).catch(() =>
    fetch(HOME + path, { integrity, cache: "reload" }),
  );
}

async function downloadPage() {
  const reply = await fetch(HOME, { cache: "no-cache" });
  const page = await reply.text();
  const isThisVersion = Object.keys(hashes).some(
    (path) => path.endsWith("/start.js") && page.includes(path),
  );
  if (!isThisVersion) throw new Error("The host has another version's page.");
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {string} path */
async function find(path) {
  const kept = await caches.match(HOME + path, { cacheName: CACHE, ignoreVary: true });
  return kept ?? fetch(path === "index.html" ? HOME : HOME + path);
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  }
  await scope.clients.claim();
}

/** Take over now, unless another tab would be left without its files. */
async function update() {
  /** @type {{url: string}[]} */
  const tabs = await scope.clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(HOME)).length <= 1;
  if (isAlone) scope.skipWaiting();
  return isAlone;
}
