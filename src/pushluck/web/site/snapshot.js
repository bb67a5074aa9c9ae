/**
 * A copy of Python's memory just after it has started, from which it starts much sooner. It is
 * made on the device, since it would double the download. Without one, Python only starts slower.
 */

const CACHE = "pushluck snapshot";

/** @param {string} version What it was made from. */
function keyOf(version) {
  return `/snapshot?${encodeURIComponent(version)}`;
}

/** @param {string} version */
export async function readSnapshot(version) {
  try {
    return await (await caches.match(keyOf(version), { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/** @param {string} version @param {Uint8Array<ArrayBuffer>} memory */
export async function keepSnapshot(version, memory) {
  try {
    await caches.delete(CACHE);
    // Skip the snapshot if storage is short, to leave the space for games.
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage < 4 * memory.length) return;
    await (await caches.open(CACHE)).put(keyOf(version), new Response(memory));
  } catch {
    // Storage is blocked or full.
  }
}

export async function dropSnapshot() {
  await self.caches?.delete(CACHE).catch(() => {});
}
