/** The site's Transport: a room is this device's if it is stored here, and otherwise the server's. */

import { unlessAborted } from "../lib/api.js";
import { finishedCopy, keptSummaries } from "../lib/device-copies.js";
import { catchUp, rooms } from "./database.js";
import { server } from "./server.js";
import { SERVER } from "./server-address.js";
import { callShared } from "./stand-in.js";
import { device } from "./transport.js";

/** @import { How, Name } from "../lib/transport.js" */
/** @typedef {{id: string, token: string | null}} Held */

/** `firstMove` resolves this long after the first move is sent, when it should have its answer. */
const MOVE_MS = 1000;

/** @type {(value?: unknown) => void} */
let onMove;
export const firstMove = new Promise((resolve) => {
  onMove = resolve;
});

/** @type {import("../lib/transport.js").Transport} */
export const host = {
  call: (name, asked, how = {}) => unlessAborted(call(name, asked, how), how.signal),
  watch,
  joinClass: server.joinClass,
  shares,
  trouble: server.trouble,
  startsSlowly: true,
};

function shares(room = "") {
  return Boolean(SERVER) && !rooms.has(room);
}

/** @type {typeof host.watch} */
function watch(room, watcher, signal) {
  // A finished game stays on show, though its server has lost it.
  const onRefused = () => finishedCopy(room) || watcher.onRefused();
  (shares(room) ? server : device).watch(room, { ...watcher, onRefused }, signal);
}

/** @param {Name} name @param {any} asked @param {How} how @returns {Promise<any>} */
async function call(name, asked, how) {
  /** @type {string[]} */
  const ids = asked.rooms?.map((/** @type {Held} */ { id }) => id) ?? [asked.room ?? []].flat();
  // Another tab may have made one of them.
  if (ids.some(shares)) await catchUp();
  if (ids.some(shares) && name === "summarise") return summarise(asked.rooms, how);
  if (ids.some(shares) && name === "export_many") return exportMany(asked.rooms, how);
  const isShared = ids.length ? ids.some(shares) : how.shared && shares();
  if (name === "move") setTimeout(onMove, MOVE_MS);
  return (isShared ? callShared : device.call)(name, asked, how);
}

/** @param {Held[]} held @param {How} how */
async function summarise(held, how) {
  const { here, there, merge } = split(held);
  const [own, shared] = await Promise.all([
    here.length ? device.call("summarise", { rooms: here }, how) : null,
    how.orLastKnown
      ? server.ifUp("summarise", { rooms: there })
      : server.call("summarise", { rooms: there }, how),
  ]);
  // What was last heard will do while the server is away, and for a finished game that it has lost.
  const known = keptSummaries();
  const isCopied = (/** @type {string} */ id) =>
    !shared || (shared.gone.includes(id) && finishedCopy(id));
  const heard = there.map(({ id }, at) => (isCopied(id) ? known[id] : shared?.rooms[at]));
  /** @param {"damaged" | "gone" | "unseated"} list */
  const both = (list) => [...(own?.[list] ?? []), ...(shared?.[list] ?? [])];
  return {
    rooms: merge(own?.rooms, heard),
    damaged: both("damaged"),
    gone: both("gone").filter((id) => !finishedCopy(id)),
    unseated: both("unseated"),
  };
}

/** This device's games are saved whatever becomes of the server's. @param {Held[]} held @param {How} how */
async function exportMany(held, how) {
  const { here, there, merge } = split(held);
  const [own, shared] = await Promise.all([
    here.length ? device.call("export_many", { rooms: here }, how) : null,
    server.ifUp("export_many", { rooms: there }),
  ]);
  return { records: merge(own?.records, shared?.records), seqs: merge(own?.seqs, shared?.seqs) };
}

/** @param {Held[]} held */
function split(held) {
  const there = held.filter(({ id }) => shares(id));
  const here = held.filter((each) => !there.includes(each));
  /** In the order that was asked for. @param {unknown[]} [own] @param {unknown[]} [shared] */
  const merge = (own, shared) =>
    held.map((each) => own?.[here.indexOf(each)] ?? shared?.[there.indexOf(each)] ?? null);
  return { here, there, merge };
}
