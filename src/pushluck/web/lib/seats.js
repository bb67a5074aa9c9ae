/**
 * This browser's games: the tokens that prove its seats, and how far it has watched. The server
 * keeps a copy of the seats under a cookie, in case the browser's storage is wiped.
 */

import { host } from "../host.js";
import { explain, GONE, isRefusal } from "./api.js";
import { download } from "./controls.js";
import { forgetCopy, keptRecord } from "./device-copies.js";
import { whileHere } from "./router.js";
import { newSecret, recall, remember } from "./storage.js";

/** @import { How } from "./transport.js" */
/** @import { HeldSeats, NewRoomReply, Summaries, Summary } from "../payloads.js" */
/**
 * @typedef {(string | null)[]} Tokens By seat.
 * @typedef {import("./transport.js").Asked<"create">} NewRoom
 *
 * @typedef {object} Kept
 * @property {string} id
 * @property {Tokens} tokens
 * @property {string | null} [invite]
 * @property {number} [seen] The `seq` last shown, so that a reload skips nothing.
 * @property {boolean} [over] It had ended when it was last shown.
 * @property {boolean} [playedOn] It began at a position of another game.
 */

const ROOMS_PER_REQUEST = 100;

/** The newest first. @returns {Kept[]} */
export function keptGames() {
  return recall("games", []);
}

/** @param {string} id */
export function keptGame(id) {
  return keptGames().find((game) => game.id === id);
}

/** @param {Kept} game */
export function keepGame(game) {
  const before = keptGame(game.id);
  remember("games", [game, ...keptGames().filter(({ id }) => id !== game.id)]);
  if (!before || copyText(before) !== copyText(game)) syncSeats(game);
}

/** Keep a game below all the others. The next `syncSeats` copies it. @param {Kept} game */
export function keepOlderGame(game) {
  remember("games", [...keptGames(), game]);
}

/** @param {string} id @param {Partial<Kept>} changes */
export function updateGame(id, changes) {
  const game = keptGame(id);
  if (game) keepGame({ ...game, ...changes });
}

/** @param {string} id */
export function forgetGame(id) {
  const others = keptGames().filter((game) => game.id !== id);
  remember("games", others);
  forgetCopy(id);
  remember("forgotten", [...forgotten(), id]);
  syncSeats();
}

/** Any token that this browser holds for a room. @param {string} id */
export function tokenOf(id) {
  return keptGame(id)?.tokens.find(Boolean) ?? null;
}

/** Syncs run one at a time, since the first answer brings the cookie that the others need. */
let syncing = Promise.resolve();
/** Copies that need not be sent again, since the server has them or has turned them down. */
const sent = new Set();

/**
 * Bring back the seats that this browser has lost, and send the server those that it lacks. If
 * the server cannot be reached, the next call makes up for it.
 * @param {Kept} [fresh] A seat that has only just been taken.
 */
export function syncSeats(fresh) {
  syncing = syncing.then(async () => {
    try {
      await exchangeSeats(fresh ? [fresh] : []);
      const lacking = keptGames().filter((game) => !sent.has(copyText(game)));
      for (const batch of batches(lacking)) await exchangeSeats(batch);
    } catch (error) {
      explain(error);
    }
  });
  return syncing;
}

/** @param {Kept[]} games */
async function exchangeSeats(games) {
  const forget = forgotten().slice(0, ROOMS_PER_REQUEST);
  const { rooms } = await host.call("seats", { keep: games.map(copyOf), forget });
  const copies = rooms.map(({ id, tokens, played_on }) => ({ id, tokens, playedOn: played_on }));
  for (const game of [...games, ...copies]) sent.add(copyText(game));
  const stillToForget = forgotten().filter((id) => !forget.includes(id));
  if (forget.length) remember("forgotten", stillToForget);
  const known = new Set([...keptGames().map(({ id }) => id), ...stillToForget]);
  const lost = copies.filter(({ id }) => !known.has(id));
  if (lost.length) remember("games", [...keptGames(), ...lost]);
}

/** Games that the server has yet to be told are no longer wanted. @returns {string[]} */
function forgotten() {
  return recall("forgotten", []);
}

/** @param {Kept} game @returns {HeldSeats} */
function copyOf({ id, tokens, playedOn = false }) {
  return { id, tokens, played_on: playedOn };
}

/** @param {Kept} game */
function copyText(game) {
  return JSON.stringify(copyOf(game));
}

/** @template Item @param {Item[]} items */
function batches(items) {
  return Array.from({ length: Math.ceil(items.length / ROOMS_PER_REQUEST) }, (_, at) =>
    items.slice(at * ROOMS_PER_REQUEST, (at + 1) * ROOMS_PER_REQUEST),
  );
}

/** A secret that makes a request safe to repeat, even after a reload. @param {string} name */
export function requestKey(name) {
  const key = recall(`key.${name}`, newSecret());
  remember(`key.${name}`, key);
  return key;
}

/** @type {{screen: Element | null, asked: string, made: Promise<NewRoomReply>} | null} */
let latest = null;

/**
 * Make a room and keep its tokens. The same request gives the same room while this screen is on
 * show, and for as long as no answer has come. It never settles once the screen is left.
 * @param {NewRoom} body @param {Partial<Kept>} [more]
 */
export function createRoom(body, more) {
  const [screen, asked] = [document.querySelector("main"), JSON.stringify(body)];
  if (latest?.screen === screen && latest.asked === asked) return latest.made;
  const made = whileHere(askForRoom(body, more));
  latest = { screen, asked, made };
  made.catch(() => {
    latest = null;
  });
  return made;
}

/** @param {NewRoom} body @param {Partial<Kept>} [more] */
async function askForRoom(body, more) {
  const shared = [body.first, body.second, ...(body.players ?? [])].includes("friend");
  const made = await host.call("create", { ...body, key: requestKey("room") }, { shared });
  const { id, tokens, invite } = made;
  keepGame({ id, tokens, invite, seen: body.record ? undefined : 0, ...more });
  remember("key.room", null);
  return made;
}

/**
 * What the server says of these games: in their order, null for any that it cannot show.
 * @param {Kept[]} games @param {How} [how]
 */
export async function fetchSummaries(games, how) {
  /** @type {Summaries} */
  const reply = { rooms: [], damaged: [], gone: [], unseated: [] };
  for (const batch of batches(games)) {
    const answer = await host.call("summarise", { rooms: batch.map(proofOf) }, how);
    reply.rooms.push(...answer.rooms);
    for (const list of /** @type {const} */ (["damaged", "gone", "unseated"]))
      reply[list].push(...(answer[list] ?? []));
  }
  return reply;
}

/**
 * The records of these games, in their order. For any that cannot be opened, it is this device's
 * copy, with a `seq` of null, or else null.
 * @param {Kept[]} games @param {(done: number) => void} [onProgress]
 */
export async function fetchRecords(games, onProgress) {
  const found = [];
  for (const batch of batches(games)) {
    const { records, seqs = [] } = await host.call("export_many", { rooms: batch.map(proofOf) });
    for (const [at, { id }] of batch.entries()) {
      const text = records[at] ?? keptRecord(id)?.text;
      found.push(text ? { text, seq: seqs[at] ?? null } : null);
    }
    onProgress?.(found.length);
  }
  return found;
}

/** @param {Kept} game */
function proofOf({ id, tokens }) {
  return { id, token: tokens.find(Boolean) ?? "" };
}

/** Where these games stand, leaving out any that the server no longer has. @param {Kept[]} games @param {How} [how] */
export async function summaries(games, how) {
  return (await fetchSummaries(games, how)).rooms.filter((summary) => summary !== null);
}

/** Give up each seat that this browser holds in a game, and forget it. @param {Summary} room */
export async function leaveGame({ id, mode }) {
  const held = keptGame(id)?.tokens.filter(Boolean) ?? [];
  // Unless friends share the game, the first request deletes it.
  for (const token of mode === "friend" ? held : held.slice(0, 1)) {
    await host.call("leave", { room: id }, { token }).catch((error) => {
      // The seat or the room is gone already, as after a try whose answer was lost.
      if (!GONE.some((status) => isRefusal(error, status))) throw error;
    });
  }
  forgetGame(id);
}

/** Download a game's record. At a shared screen it hides both hands until the game is over.
 * @param {Summary} room */
export async function saveRecord({ id, game, mode, seat }) {
  const token = mode === "screen" || seat === null ? null : tokenOf(id);
  download(`pushluck-${game}-${id}.txt`, await host.call("export", { room: id }, { token }));
}
