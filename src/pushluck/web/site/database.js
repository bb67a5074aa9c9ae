/**
 * The rooms and seats in IndexedDB, with a copy of the rooms in memory. Every commit has a number,
 * so a tab catches up with the others by reading only what is newer. A write to a room that has
 * changed meanwhile is refused. Where storage is blocked, only the copy is kept.
 */

import { ApiError } from "../lib/api.js";
import { withRetries } from "../lib/waiting.js";
import { t } from "../lib/words.js";

/**
 * @typedef {object} StoredRoom
 * @property {string} id
 * @property {number} commit
 * @property {{version: number} | null} row Null once the room is deleted.
 * @property {string[]} lines
 *
 * @typedef {Omit<StoredRoom, "commit"> & {replaces: number | null}} Write
 *   `replaces` is the version that it follows, or null for a new room.
 * @typedef {{id: string}} Seat
 */

const NAME = "pushluck";
const UNAVAILABLE = 503;
/** Step N takes a database from version N to N + 1. Add steps, and never change one.
 * @type {((database: IDBDatabase) => void)[]} */
const UPGRADES = [
  (database) => {
    database.createObjectStore("rooms", { keyPath: "id" }).createIndex("commit", "commit");
    database.createObjectStore("seats", { keyPath: "id" });
  },
];

/** @type {Map<string, StoredRoom>} */
export const rooms = new Map();
let latestCommit = 0;
/** @type {Promise<IDBDatabase | null> | null} */
let opening = null;
let hasOpened = false;
/** @type {Set<IDBTransaction>} */
const unfinished = new Set();
/** @type {Promise<unknown> | undefined} */
let pageIsBack;

// Safari freezes a page that is left, and a transaction frozen with it would block the next page.
addEventListener("pagehide", () => {
  pageIsBack = new Promise((back) => addEventListener("pageshow", back, { once: true }));
  for (const transaction of unfinished) abort(transaction);
  opening?.then((database) => database?.close()).catch(() => {});
});

export async function isBlocked() {
  return (await open().catch(() => true)) === null;
}

/** Bring `rooms` up to date. */
export async function catchUp() {
  await transact("rooms", "readonly", readNewer);
}

/** Store all of these, or answer false and store none. @param {Write[]} writes */
export async function commit(writes) {
  const stored = await transact("rooms", "readwrite", async (store) => {
    await readNewer(store);
    const isStale = writes.some(
      ({ id, replaces }) => (rooms.get(id)?.row?.version ?? null) !== replaces,
    );
    if (isStale) return null;
    const next = writes.map(({ id, row, lines }) => ({ id, commit: latestCommit + 1, row, lines }));
    for (const room of next) store?.put(room);
    return next;
  });
  if (stored) copy(stored);
  // Ask for lasting storage, or a browser that is short of space may throw the games away.
  if (writes.some(({ replaces }) => replaces === null))
    navigator.storage?.persist().catch(() => {});
  return stored !== null;
}

/** Every seat, after these changes. @param {Seat[]} keep @param {string[]} forget */
export function changeSeats(keep, forget) {
  return transact("seats", keep.length || forget.length ? "readwrite" : "readonly", (store) => {
    for (const id of forget) store?.delete(id);
    for (const seat of keep) store?.put(seat);
    return store ? result(store.getAll()) : Promise.resolve(keep);
  });
}

/** @param {IDBObjectStore | undefined} store */
async function readNewer(store) {
  const newer = IDBKeyRange.lowerBound(latestCommit, true);
  if (store) copy(await result(store.index("commit").getAll(newer)));
}

/** @param {StoredRoom[]} stored */
function copy(stored) {
  for (const room of stored) {
    if (room.commit > (rooms.get(room.id)?.commit ?? 0)) rooms.set(room.id, room);
    latestCommit = Math.max(latestCommit, room.commit);
  }
}

/**
 * What `work` gives, once its transaction is complete.
 * @template Value
 * @param {string} name
 * @param {IDBTransactionMode} mode
 * @param {(store?: IDBObjectStore) => Promise<Value>} work
 */
function transact(name, mode, work) {
  return withRetries("device", ({ stalled }) =>
    transactOnce(name, mode, work, stalled).catch(failed),
  );
}

/** @param {DOMException | null} error @returns {never} */
function failed(error) {
  const why = {
    QuotaExceededError: t(
      "This device has no room left, so that was not saved. Free some space, and try again.",
    ),
    VersionError: t(
      "Your games were last opened in a newer version. Close this tab, and open it again.",
    ),
  }[error?.name ?? ""];
  throw new ApiError(
    why ?? t("This browser could not use its storage, so that was not saved. Try again."),
    UNAVAILABLE,
    true,
  );
}

/**
 * @template Value
 * @param {string} name
 * @param {IDBTransactionMode} mode
 * @param {(store?: IDBObjectStore) => Promise<Value>} work
 * @param {AbortSignal} stalled
 */
async function transactOnce(name, mode, work, stalled) {
  /** @type {IDBTransaction | undefined} */
  let transaction;
  stalled.onabort = () => {
    opening = null;
    if (transaction) abort(transaction);
  };
  await pageIsBack;
  const begin = async () => (await open())?.transaction(name, mode);
  // Safari closes the database of a page that has been in the background.
  transaction = await begin().catch(() => {
    opening = null;
    return begin();
  });
  stalled.throwIfAborted();
  if (!transaction) return work();
  const completed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const worked = work(transaction.objectStore(name));
  worked.catch(() => abort(transaction));
  unfinished.add(transaction);
  return (await Promise.all([worked, completed]).finally(() => unfinished.delete(transaction)))[0];
}

/** @param {IDBTransaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

function open() {
  opening ??= connect().catch((error) => {
    if (hasOpened || error.name === "VersionError") throw error;
    return null;
  });
  return opening;
}

async function connect() {
  const request = indexedDB.open(NAME, UPGRADES.length);
  request.onupgradeneeded = ({ oldVersion }) => {
    for (const upgrade of UPGRADES.slice(oldVersion)) upgrade(request.result);
  };
  const database = await result(request);
  database.onversionchange = () => database.close();
  // The visitor may have cleared the site's data since it was last open.
  rooms.clear();
  latestCommit = 0;
  hasOpened = true;
  return database;
}

/** @template Value @param {IDBRequest<Value>} request @returns {Promise<Value>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
