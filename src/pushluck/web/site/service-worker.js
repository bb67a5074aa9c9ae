/**
 * Keeps one whole version of the site, for use offline. It is installed only once every file has
 * come and matches its hash, and takes over from an older one only when no other tab uses that.
 * The build puts `self.site` before this.
 */

const scope = /** @type {any} */ (self);
/** @type {{version: string, files: Record<string, {size: number, sha256: string}>}} */
const { version, files } = scope.site;
const HOME = scope.registration.scope;
/** Other sites may share this origin. */
const OURS = `pushluck ${HOME} `;
const CACHE = OURS + version;
/** These have the same address in every version. */
const UNVERSIONED = ["index.html", "manifest.json"];
const AT_ONCE = 6;

/** The pages that are waiting to hear how the saving goes. @type {Set<MessagePort>} */
const listeners = new Set();
/** How many bytes of each file have come. @type {Map<string, number>} */
const arrived = new Map();
let downloads = new AbortController();
/** @type {Promise<void> | null} */
let keeping = null;

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(install());

scope.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());

scope.onfetch = (/** @type {any} */ event) => {
  const path = event.request.url.split(/[?#]/)[0].replace(HOME, "") || "index.html";
  if (event.request.method === "GET" && Object.hasOwn(files, path))
    event.respondWith(find(path, event.request.cache));
};

scope.onmessage = (/** @type {any} */ event) => {
  const [page] = event.ports;
  if (event.data === "stalled") {
    downloads.abort();
    downloads = new AbortController();
    return;
  }
  if (event.data === "check") listeners.add(page);
  const work = event.data === "update" ? update() : keepAll().then(() => true);
  const answered = work.catch(() => false).then((isDone) => page.postMessage(isDone));
  event.waitUntil(answered.finally(() => listeners.delete(page)));
};

async function install() {
  await keepAll();
  if (await isOlderBroken()) scope.skipWaiting();
}

/** Fetch whatever is missing, so that a download that was cut goes on where it stopped. */
function keepAll() {
  keeping ??= keepMissing().finally(() => {
    keeping = null;
  });
  return keeping;
}

async function keepMissing() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(files).filter((path) => !kept.has(HOME + path));
  for (const path in files) arrived.set(path, kept.has(HOME + path) ? files[path].size : 0);
  async function keepNext() {
    for (let path = missing.pop(); path; path = missing.pop()) {
      const older = !UNVERSIONED.includes(path) && (await caches.match(HOME + path));
      const isSound = older && !isMistyped(path, older);
      await cache.put(HOME + path, isSound ? older : await download(path));
      report(path, files[path].size);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, keepNext));
}

/** @param {string} path @param {number} bytes */
function report(path, bytes) {
  arrived.set(path, bytes);
  const done = [...arrived.values()].reduce((sum, each) => sum + each);
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  for (const page of listeners) page.postMessage({ done, total });
}

/**
 * A file that is wrong is fetched once more, past the browser's cache, as is one that has stalled.
 * @param {string} path @param {RequestCache} [cache]
 * @returns {Promise<Response>}
 */
async function download(path, cache = "default") {
  const { signal } = downloads;
  try {
    return await (path === "index.html" ? fetchPage(signal) : fetchFile(path, { cache, signal }));
  } catch (error) {
    if (signal.aborted || cache === "default") return download(path, "reload");
    throw error;
  }
}

/** @param {string} path @param {RequestInit} how */
async function fetchFile(path, how) {
  const reply = await fetch(HOME + path, how);
  const parts = [];
  for (let bytes = 0, reader = reply.clone().body?.getReader(); reader; ) {
    const { value } = await reader.read();
    if (!value) break;
    parts.push(value);
    bytes += value.length;
    report(path, bytes);
  }
  const hash = await crypto.subtle.digest("SHA-256", await new Blob(parts).arrayBuffer());
  const isRight = btoa(String.fromCharCode(...new Uint8Array(hash))) === files[path].sha256;
  if (!isRight || isMistyped(path, reply)) throw new Error(`${path} is not as it was built.`);
  return reply;
}

/** Some hosts redirect index.html to its folder, and some add to its text.
 * @param {AbortSignal} signal */
async function fetchPage(signal) {
  const page = await (await fetch(HOME, { cache: "no-cache", signal })).text();
  const isThisVersion = Object.keys(files).some(
    (path) => path.endsWith("/start.js") && page.includes(path),
  );
  if (!isThisVersion) throw new Error("The host has another version's page.");
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** A browser runs no module that was sent as another type.
 * @param {string} path @param {Response} reply */
function isMistyped(path, { headers }) {
  return /\.m?js$/.test(path) && !headers.get("Content-Type")?.includes("javascript");
}

/** @param {string} path @param {RequestCache} cache */
async function find(path, cache) {
  const kept = await caches.match(HOME + path, { cacheName: CACHE, ignoreVary: true });
  return kept ?? fetch(path === "index.html" ? HOME : HOME + path, { cache });
}

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
}

/** Whether an older version cached a script with the wrong type, so that no game starts in it. */
async function isOlderBroken() {
  for (const name of await olderCaches()) {
    const cache = await caches.open(name);
    const [requests, replies] = await Promise.all([cache.keys(), cache.matchAll()]);
    if (requests.some(({ url }, at) => isMistyped(url, replies[at]))) return true;
  }
  return false;
}

async function takeOver() {
  const wasBroken = await isOlderBroken();
  for (const name of await olderCaches()) await caches.delete(name);
  await scope.clients.claim();
  if (!wasBroken) return;
  for (const tab of await scope.clients.matchAll()) {
    // Going to the same address would only scroll to its #.
    const address = Object.assign(new URL(tab.url), { search: version });
    tab.navigate(address).catch(() => {});
  }
}

/** Take over now, unless another tab would be left without its files. */
async function update() {
  /** @type {{url: string}[]} */
  const tabs = await scope.clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(HOME)).length <= 1;
  if (isAlone) scope.skipWaiting();
  return isAlone;
}
