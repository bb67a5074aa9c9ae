/**
 * All that this browser knows of a game in play, and the one pure step that changes it. News may
 * come late, twice or out of order. effects.js says what a state has to ask for.
 */

import { t } from "../lib/words.js";
import { isAtTable, isCaughtUp, needsHand, sharesScreen } from "./display.js";
import {
  atStage,
  failed,
  newOutbox,
  overtaken,
  settled,
  tapped,
  tapsOf,
  withMoves,
} from "./outbox.js";

/** @import { Tokens } from "../lib/seats.js" */
/** @import { Entry, Room, View } from "../payloads.js" */
/** @import { Failure, Outbox } from "./outbox.js" */
/**
 * @typedef {object} Table
 * @property {Tokens} tokens
 * @property {Room} room The latest that is known.
 * @property {Entry[]} log The entry on show, then those still to be shown, up to the room's `seq`.
 * @property {"" | "throw" | "ending"} beat The next entry's dice are in the air, or the game's
 *   last entry is on show and its result is still to come.
 * @property {Entry | null} lastRound The entry that ended the round before this one.
 * @property {number} forcedAt The latest `seq` at which the only move was made for the player.
 * @property {Outbox} outbox
 * @property {{seq: number, view: View}[]} movers A shared screen watches as a spectator, so
 *   that no hand arrives unasked. These are the movers' own views, which have their buttons.
 * @property {"" | "asked" | "failed"} moversAsk "asked" once the mover wants to look, and
 *   "failed" if the mover's view could not be fetched.
 * @property {number} failedAsks How often in a row the mover's view has not come.
 * @property {keyof typeof CAUSES | null} dialog
 * @property {boolean} online
 * @property {number} drops How often in a row the connection has failed.
 * @property {boolean} wentBack The host has gone back, as after a restored backup.
 * @property {string} said A message for the player from this step, or "".
 *
 * `known` is a `seq` that the room had reached before the news was asked for.
 * @typedef {{type: "move", move: string} | {type: "draft", draft: string[]}
 *   | {type: "forced", move: string, seq: number}
 *   | {type: "next" | "throw", after: number} | {type: "uncover" | "cover" | "drop" | "late" | "retry"}
 *   | {type: "dialog", dialog: Table["dialog"]}
 *   | {type: "news" | "reply", room: Room, known: number}
 *   | {type: "mover", room: Room} | {type: "no mover", message: string} | MoveNews} News
 *
 * How the first move's effect ended. A `room` of null means that it was refused as stale.
 * @typedef {{ticket: number} & ({type: "checked", isAllowed: boolean} | {type: "rested"}
 *   | {type: "sent", room: Room | null} | {type: "looked", room: Room, known: number}
 *   | {type: "failed", failure: Failure})} MoveNews
 */

/** What each dialog is about. It closes when that changes. */
const CAUSES = {
  hint: (/** @type {Table} */ { log }) => log[0].seq,
  tutor: (/** @type {Table} */ { outbox }) => outbox.ticket,
  drop: (/** @type {Table} */ { room }) => `${room.seq} ${room.empty}`,
  resign: (/** @type {Table} */ { room }) => `${room.over} ${room.out}`,
};

/**
 * @param {Room} room The entry to show first is `seen`, or else the first of its log.
 * @param {Tokens} tokens
 * @param {{seen?: number, unsent?: {seq: number, moves: string[]}}} [left] By an earlier visit.
 * @returns {Table}
 */
export function newTable(room, tokens, { seen = 0, unsent } = {}) {
  const outbox = newOutbox(unsent ?? { seq: room.seq, moves: [] });
  const entries = entriesOf(room);
  const log = entries.filter(({ seq }) => seq >= Math.min(seen, room.seq));
  const lastRound = entries.findLast((_, at) => isDealBy(entries[at + 1], log[0].seq)) ?? null;
  const idle = {
    movers: [],
    dialog: null,
    online: true,
    said: "",
    forcedAt: -1,
    drops: 0,
    failedAsks: 0,
  };
  const wentBack = room.seq < seen;
  return { ...idle, beat: "", moversAsk: "", tokens, room, log, lastRound, outbox, wentBack };
}

/** @param {Entry | undefined} entry @param {number} seq */
function isDealBy(entry, seq) {
  return entry?.event.type === "deal" && entry.seq > 1 && entry.seq <= seq;
}

/** @param {Table} before @param {News} news @returns {Table} */
export function step(before, news) {
  const table = react({ ...before, said: "", outbox: { ...before.outbox, said: "" } }, news);
  const cause = table.dialog === before.dialog && table.dialog && CAUSES[table.dialog];
  const dialog = cause && cause(table) !== cause(before) ? null : table.dialog;
  return { ...table, dialog, said: table.said || table.outbox.said };
}

/** @param {Table} table @param {News} news @returns {Table} */
function react(table, news) {
  const { outbox } = table;
  switch (news.type) {
    case "move":
      if (!isAtTable(table) && !isCaughtUp(table)) return table;
      return { ...table, outbox: tapped(outbox, news.move, isAtTable(table)) };
    case "forced":
      if (news.seq !== table.room.seq || news.seq === table.forcedAt) return table;
      return react({ ...table, forcedAt: news.seq }, { type: "move", move: news.move });
    case "draft":
      return { ...table, outbox: { ...outbox, draft: news.draft } };
    case "late":
      if (outbox.delay || !outbox.moves.length) return table;
      return { ...table, outbox: { ...outbox, delay: "late" } };
    case "next":
      if (table.log[0].seq !== news.after) return table;
      return isCaughtUp(table) ? { ...table, beat: "" } : showNext(table);
    case "throw":
      return table.log[0].seq === news.after && !isCaughtUp(table)
        ? { ...table, beat: "throw" }
        : table;
    case "news":
      return hear({ ...table, online: true, drops: 0 }, news.room, news.known);
    case "reply":
      return hear(table, news.room, news.known, true);
    case "drop":
      return { ...table, online: false, drops: table.drops + 1 };
    case "dialog":
      return { ...table, dialog: news.dialog };
    case "uncover":
      return { ...table, moversAsk: "asked" };
    case "cover":
      return covered(table);
    case "mover":
      return withMover({ ...table, failedAsks: 0 }, news.room);
    case "no mover":
      return {
        ...table,
        moversAsk: "failed",
        failedAsks: table.failedAsks + 1,
        said: news.message,
      };
    case "retry":
      return table.moversAsk === "failed" ? { ...table, moversAsk: "" } : table;
    default:
      return news.ticket === outbox.ticket ? hearOfMove(table, news) : table;
  }
}

/** @param {Table} table @param {MoveNews} news @returns {Table} */
function hearOfMove(table, news) {
  const { outbox } = table;
  /** @param {Table} heard @param {(outbox: Outbox) => Outbox} otherwise */
  const unlessSettled = (heard, otherwise) =>
    heard.outbox.ticket === outbox.ticket ? { ...heard, outbox: otherwise(outbox) } : heard;
  switch (news.type) {
    case "checked": {
      // The device may be passed on before a slow reply comes, so the hand goes now.
      if (news.isAllowed) return { ...covered(table), outbox: atStage(outbox, "send") };
      const said =
        outbox.moves.length > 1 ? t("Not saved: {taps}.", { taps: tapsOf(outbox.moves) }) : "";
      return { ...table, outbox: withMoves(outbox, [], said) };
    }
    case "sent": {
      // A stale move has arrived before, or another was made first: the log will tell which.
      const { room } = news;
      const heard =
        room && (sharesScreen(table) ? withMover(table, room) : hear(table, room, 0, true));
      return unlessSettled(heard ?? table, (each) => atStage(each, "look"));
    }
    case "looked": {
      const heard = hear(table, news.room, news.known, true);
      return unlessSettled(heard, (each) => overtaken(each, heard.room));
    }
    case "failed":
      return { ...table, outbox: failed(outbox, news.failure, isAtTable(table)) };
    case "rested":
      return { ...table, outbox: atStage(outbox, "send") };
  }
}

/**
 * At one `seq` a room can still change, as when a friend comes online. Only `host.watch` sends such
 * changes in order, so a reply to a call replaces the room only if its `seq` is higher.
 * @param {Table} table @param {Room} room @param {number} known @returns {Table}
 */
function hear(table, room, known, isReply = false) {
  if (room.seq < known || contradicts(room, table.room)) {
    const outbox = withMoves({ ...table.outbox, seq: room.seq, draft: [] }, []);
    const log = entriesOf(room).slice(-1);
    const forgotten = { movers: [], dialog: null, lastRound: null, forcedAt: -1 };
    return { ...table, ...forgotten, beat: "", moversAsk: "", room, log, outbox, wentBack: true };
  }
  const isNews = room.seq > table.room.seq || (room.seq === table.room.seq && !isReply);
  return {
    ...table,
    room: isNews ? withEarlierTurns(room, table.room) : table.room,
    log: [...table.log, ...entriesOf(room).filter(({ seq }) => seq > table.room.seq)],
    outbox: settled(table.outbox, room),
  };
}

/** @param {Table} table @returns {Table} */
function showNext(table) {
  const log = table.log.slice(1);
  const movers = table.movers.filter(({ seq }) => seq >= log[0].seq);
  const moversAsk = table.moversAsk === "asked" ? "" : table.moversAsk;
  const { type } = log[0].event;
  const beat = table.room.over && log.length === 1 && type !== "resign" ? "ending" : "";
  const before = isDealBy(log[0], Infinity) ? table.log[0] : table.lastRound;
  const lastRound = type === "undo" ? null : before;
  return { ...table, log, beat, lastRound, movers, moversAsk, wentBack: false };
}

/** @param {Table} table @returns {Table} */
function covered(table) {
  return needsHand(table.log[0]) ? { ...table, movers: [], moversAsk: "" } : table;
}

/** Keep the mover's view. One with a hand is kept only if it was asked for at this entry.
 * @param {Table} table @param {Room} room @returns {Table} */
function withMover(table, room) {
  const { seq, seat, view } = room;
  const isAsked = table.moversAsk === "asked" && seq === table.log[0].seq;
  if (seat !== view.mover || (needsHand(room) && !isAsked)) return table;
  // A roll needs no cards, so both players may watch it.
  const own = { seq, view: needsHand(room) ? view : { ...view, hand: [], seat: null } };
  return { ...table, movers: [...table.movers, own], moversAsk: isAsked ? "" : table.moversAsk };
}

/** Where nothing has happened, the room itself stands for an entry. @param {Room} room @returns {Entry[]} */
function entriesOf({ log, seq, view }) {
  return log.length ? log : [{ seq, seat: null, event: { type: "start" }, view }];
}

/** An update carries only the latest turns of the sheet. @param {Room} room @param {Room} before */
function withEarlierTurns(room, before) {
  const first = room.sheet[0]?.number ?? 0;
  const earlier = before.sheet.filter(({ number }) => number < first);
  return { ...room, sheet: [...earlier, ...room.sheet] };
}

/** Whether one seat has been told of two positions at one `seq`. @param {Room} room @param {Room} other */
function contradicts(room, other) {
  /** @param {Room} room */
  const position = ({ view }) => JSON.stringify({ ...view, legal: null });
  return room.seq === other.seq && room.seat === other.seat && position(room) !== position(other);
}
