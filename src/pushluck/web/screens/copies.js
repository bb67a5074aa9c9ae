/** Making a room from a record, without making a second copy of a game that is here. */

import { host } from "../host.js";
import { ApiError, isRefusal } from "../lib/api.js";
import { fetchRecords, keptGame, leaveGame, requestKey } from "../lib/seats.js";
import { pause } from "../lib/waiting.js";
import { findReach } from "../play/share.js";

/** @import { Kept, NewRoom } from "../lib/seats.js" */
/** @import { RecordReply, Summary } from "../payloads.js" */

const [CONFLICT, TOO_MANY] = [409, 429];
/** A server's count of new games starts again every minute. */
const PAUSES = { each: 5000, most: 15 };

/** How a record's game was set up, or null if the record lists no "human" player.
 * @param {RecordReply} record */
export function asPlayed({ mode, players, names }) {
  if (!players?.includes("human")) return null;
  const together = players.filter((player) => player === "human").length > 1;
  const table = mode === "table" && !players.includes("friend") && (together || players.length > 2);
  /** @type {import("../payloads.js").Mode} */
  const way = table ? "table" : players.includes("friend") ? "friend" : together ? "screen" : "bot";
  return { way, how: { players, names, table } };
}

/**
 * The game of this record, for the caller to keep. It is one of `mine` if that has every move of
 * the record. If the record has every move of one of them, and more, it takes that one's place.
 * @param {RecordReply} record @param {NewRoom} how @param {Summary[]} mine
 * @returns {Promise<Kept>}
 */
export async function roomForRecord(record, how, mine) {
  const relatives = await relativesOf(record, mine);
  const holder = relatives.find(({ isBehind }) => !isBehind);
  if (holder) return holder.kept;
  const shared = !record.over && how.players?.includes("friend");
  const made = await createFromRecord({ ...how, record: record.text }, { shared });
  for (const { room } of relatives) {
    // Leaving a friend's game would resign it.
    if (room.id !== made.id && room.mode !== "friend") await leaveGame(room);
  }
  return keptGame(made.id) ?? made;
}

/** A saved game as it was played, as far as it can be here.
 * @param {string} record @param {Summary[]} mine @param {() => void} [onPause] */
export async function remake(record, mine, onPause) {
  const canInvite = host.shares() && (await findReach()).reachable;
  const read = await host.call("read_file", { file: new Blob([record]) });
  const played = asPlayed(read);
  // The unreachable server may still have the game, and a copy would put friends in two rooms.
  if (read.mode === "friend" && host.trouble()) throw new ApiError(host.trouble(), CONFLICT, true);
  const lacksFriend = played?.way === "friend" && !read.over && !canInvite;
  for (let pauses = 0; ; pauses++) {
    try {
      return await roomForRecord(read, lacksFriend ? {} : (played?.how ?? {}), mine);
    } catch (error) {
      const willPass = read.solvable || read.over || !read.players?.includes("perfect");
      if (!(isRefusal(error, TOO_MANY) && willPass) || pauses === PAUSES.most) throw error;
    }
    onPause?.();
    await pause(PAUSES.each);
  }
}

/** Every record is sent with the same request key, so the same record gives the same room.
 * @param {NewRoom} asked @param {{shared?: boolean}} [where] */
export async function createFromRecord(asked, where) {
  let made = await host.call("create", { ...asked, key: requestKey("records") }, where);
  // No token means that this browser has left that room, which a friend keeps. So make another.
  if (!made.tokens.some(Boolean)) made = await host.call("create", asked, where);
  return { id: made.id, tokens: made.tokens, invite: made.invite };
}

/** Those of `mine` that began when the record did, and have its moves for as far as both go.
 * @param {RecordReply} record @param {Summary[]} mine */
async function relativesOf({ game, rules, started, names, public_events: events }, mine) {
  const opening = JSON.stringify([game, rules, started, names.length]);
  const found = [];
  for (const room of mine) {
    const isAlike =
      room.created === started &&
      opening === JSON.stringify([room.game, room.rules, room.created, room.names.length]);
    const kept = isAlike && keptGame(room.id);
    const [saved] = kept ? await fetchRecords([kept]) : [];
    if (!kept || !saved) continue;
    const own = (await host.call("read_file", { file: new Blob([saved.text]) })).public_events;
    const agree = own.slice(0, events.length).every((event, at) => event === events[at]);
    if (agree) found.push({ room, kept, isBehind: own.length < events.length });
  }
  return found;
}
