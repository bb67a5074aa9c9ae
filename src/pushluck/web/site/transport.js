/** The Transport to the static site's two workers. */

import { ApiError, explain, GONE, unlessAborted } from "../lib/api.js";
import { backOff } from "../lib/back-off.js";
import { OPERATIONS } from "../operations.js";
import { changeSeats } from "./database.js";
import { preparedAnswer } from "./prepared.js";
import { Python } from "./python.js";

/** @import { How, Watcher } from "../lib/transport.js" */
/** @import { Answer, Call } from "./python.js" */

const player = new Python("player");
const solver = new Python("solver");
/** Each message is the id of a room that another tab has changed. */
const otherTabs = new BroadcastChannel("pushluck rooms");
otherTabs.onmessage = ({ data }) => isWatched(data) && look(data);

/** @type {Pick<import("../lib/transport.js").Transport, "call" | "watch">} */
export const device = {
  call: (name, asked, how = {}) => unlessAborted(call(name, asked, how), how.signal),
  watch,
};

/** @param {import("../lib/transport.js").Name} name @param {Record<string, any>} asked @param {How} how */
async function call(name, asked, { token = null, signal, onWait }) {
  if (name === "reach") return { reachable: true, url: null };
  if (name === "seats") return { rooms: await changeSeats(asked.keep ?? [], asked.forget ?? []) };
  const prepared = await preparedAnswer(name, asked);
  if (prepared) return prepared;
  const { file, ...rest } = asked;
  const body = file && new Uint8Array(await file.arrayBuffer());
  const sent = { room: asked.room, operation: name, asked: rest, token, body };
  if (!OPERATIONS[name].slow) return askPlayer(sent);
  function unlessLeft() {
    signal?.throwIfAborted();
    return sent;
  }
  return finish(sent, await solver.call(unlessLeft, { isWanted: () => !signal?.aborted, onWait }));
}

/** Each call takes the watches along, so a new worker has them too. @param {Call} sent */
async function askPlayer(sent) {
  const answer = await player.call(() => ({
    ...sent,
    watches: Object.fromEntries(
      [...watches].map(([key, { room, token, since }]) => [key, [room, token, since]]),
    ),
  }));
  for (const [key, { status, payload }] of Object.entries(answer.news)) {
    const watched = watches.get(key);
    if (status >= 400) drop(key, status);
    else if (watched && payload) {
      const known = watched.since;
      watched.since = payload.seq;
      watched.watcher.onRoom(payload, known);
    }
  }
  return finish(sent, answer);
}

/** @param {Call} sent @param {Answer} answer */
function finish({ room }, { status, payload, writes, bot }) {
  for (const { id } of writes) otherTabs.postMessage(id);
  if (room && bot) stepBot(room, bot);
  if (status >= 400) throw new ApiError(payload.error, status, true);
  return payload;
}

/** How often each room has been in trouble since its bot last moved. @type {Map<string, number>} */
const failures = new Map();

/** @param {string} room @param {() => unknown} retry */
function later(room, retry) {
  failures.set(room, (failures.get(room) ?? 0) + 1);
  return setTimeout(retry, backOff(Number(failures.get(room))));
}

/** By room. @type {Map<string, number>} */
const botRetries = new Map();

/** Have a room's bot move. `finish` calls this again if another move is due.
 * @param {string} room @param {"player" | "solver"} worker */
async function stepBot(room, worker) {
  /** Report through the "player" worker, which holds the watches. @param {object} holdUp */
  const report = (holdUp) => askPlayer({ room, hold_up: holdUp }).catch(explain);
  /** @type {import("./python.js").Waiter} */
  const waiter = {
    isWanted: () => isWatched(room),
    onWait: (solving) => solving && report({ solving }),
  };
  const sent = { room, step: true };
  const step = async () =>
    worker === "player" ? askPlayer(sent) : finish(sent, await solver.call(() => sent, waiter));
  const trouble = await step().catch(explain);
  if (trouble || worker === "solver") report({ trouble });
  clearTimeout(botRetries.get(room));
  const retry = () => isWatched(room) && look(room);
  if (trouble) botRetries.set(room, later(room, retry));
  else failures.delete(room);
}

/**
 * @type {Map<string, {room: string, token: string | null, since: number, watcher: Watcher,
 *   signal: AbortSignal}>}
 */
const watches = new Map();
let watchCount = 0;

/** @type {import("../lib/transport.js").Transport["watch"]} */
function watch(room, watcher, signal) {
  if (signal.aborted) return;
  const key = String(++watchCount);
  watches.set(key, { room, ...watcher.greeting(), watcher, signal });
  signal.addEventListener("abort", () => watches.delete(key));
  look(room);
}

// A tab that was asleep may have missed the news.
document.addEventListener("visibilitychange", () => {
  for (const { room } of watches.values()) look(room);
});

/** @param {string} id */
function isWatched(id) {
  return [...watches.values()].some(({ room }) => room === id);
}

/** Fetch the news, and set this room's bot going if it is due. @param {string} room */
function look(room) {
  askPlayer({ room }).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    for (const key of watches.keys()) drop(key, error.status);
  });
}

/** @param {string} key @param {number} status */
function drop(key, status) {
  const watched = watches.get(key);
  if (!watched) return;
  watches.delete(key);
  if (GONE.includes(status)) return watched.watcher.onRefused();
  watched.watcher.onDrop();
  later(watched.room, () => watch(watched.room, watched.watcher, watched.signal));
}
