/**
 * What a table's state has to ask for, or wait for. An effect is begun when it is first listed, and
 * given up when it no longer is. Every function here is pure.
 */

import { backOff } from "../lib/back-off.js";
import {
  hasMovedOn,
  isAtTable,
  isBotAt,
  isCaughtUp,
  moversView,
  needsHand,
  sharesScreen,
} from "./display.js";

/** @import { News, Table } from "./table.js" */
/**
 * @typedef {{do: "wait", ms: number, spread?: number, news: News} | {do: "fetch mover", seq: number}
 *   | {do: "check" | "send" | "look", move: string, seq: number, ticket: number}} Effect
 */

/** @type {Record<string, number>} */
const BOT_PAUSE_MS = { slow: 2000, steady: 1100, instant: 0 };
/** In multiples of BOT_PAUSE_MS, so that the pace setting scales them all. */
const PAUSES = { turnChange: 1.4, result: 2.6, ending: 1.8, throw: 1.5 };
/** A forced card waits up to this much longer, or its speed would betray a hand of three alike. */
const THINKING_MS = 2500;
const LATE_MS = 600;

/** @param {Table} table @param {string} pace @returns {Effect[]} */
export function effectsOf(table, pace) {
  return [...movesEffects(table), ...moversEffects(table), ...forcedEffects(table, pace)];
}

/** How long a die stays in the air. @param {string} pace @param {number} tension From 0 to 1. */
export function throwTime(pace, tension) {
  return BOT_PAUSE_MS[pace] * PAUSES.throw * tension;
}

/** Whether the next entry is a roll that may be held back for suspense. @param {Table} table */
export function isThrowDue(table) {
  const isRoll = table.log[1]?.event.type === "roll";
  return isRoll && table.beat !== "throw" && !isAtTable(table) && !hasMovedOn(table, 1);
}

/**
 * The host answers at once, and the log is shown at a pace that a person can follow. This is how
 * long what is on show stays there, or null if time alone will not move it on.
 * @param {Table} table @param {string} pace @param {number} [tension] What rides on a roll.
 */
export function pauseOf(table, pace, tension = 0) {
  const [shown, next, later] = table.log;
  const pause = BOT_PAUSE_MS[pace];
  if (!next) return table.beat === "ending" ? pause * PAUSES.ending : null;
  // Without the mover's own view, the buttons would blink off.
  if (!later && lacksButtons(table) && table.moversAsk !== "failed") return null;
  if (table.beat === "throw") return throwTime(pace, tension);
  if (hasMovedOn(table) || (isAtTable(table) && !isBotAt(table, next.seat))) return 0;
  if (next.event.type === "deal") return pause * PAUSES.result;
  if (!isBotAt(table, next.seat)) return 0;
  return pause * (next.seat === shown.seat ? 1 : PAUSES.turnChange);
}

/** A player's only legal move is made for them after a pause, unless it is a roll.
 * @param {Table} table @param {string} pace @returns {Effect[]} */
function forcedEffects(table, pace) {
  const { room, log, outbox, forcedAt } = table;
  // On a shared screen, a hand's moves are known only while its owner is looking at it.
  const [move, another] = (moversView(table, room.seq) ?? log[0].view).legal;
  const isIdle = isCaughtUp(table) && !room.waiting && !outbox.moves.length;
  if (room.mode === "table" || !isIdle || forcedAt === room.seq) return [];
  if (!move || another || move === "roll") return [];
  const isSecret = room.mode !== "bot" && move.startsWith("play");
  const spread = isSecret ? THINKING_MS : 0;
  // At any pace, whoever has just turned their cards over gets time to see them.
  const ms = BOT_PAUSE_MS[isSecret && sharesScreen(table) ? "steady" : pace] * PAUSES.turnChange;
  return [{ do: "wait", ms, spread, news: { type: "forced", move, seq: room.seq } }];
}

/** @param {Table} table @returns {Effect[]} */
function movesEffects(table) {
  const { moves, seq, stage, ticket, delay, failures } = table.outbox;
  const [move] = moves;
  if (!move) return [];
  /** @type {Effect[]} */
  const late = delay ? [] : [{ do: "wait", ms: LATE_MS, news: { type: "late" } }];
  if (stage === "rest")
    return [...late, { do: "wait", ms: backOff(failures), news: { type: "rested", ticket } }];
  const waitsForBot = move !== "undo" && seq === table.room.seq && isBotAt(table, table.room.mover);
  return waitsForBot ? late : [...late, { do: stage, move, seq, ticket }];
}

/** @param {Table} table @returns {Effect[]} */
function moversEffects(table) {
  if (table.moversAsk === "failed")
    return [{ do: "wait", ms: backOff(table.failedAsks), news: { type: "retry" } }];
  const isWanted = lacksButtons(table) || (table.moversAsk === "asked" && isCaughtUp(table));
  return isWanted ? [{ do: "fetch mover", seq: table.room.seq }] : [];
}

/** Whether a shared screen lacks the mover's view for a move that needs no hand.
 * @param {Table} table */
function lacksButtons(table) {
  const { room, tokens } = table;
  const isDue = sharesScreen(table) && Boolean(tokens[room.mover ?? -1]);
  return isDue && !needsHand(room) && !moversView(table, room.seq);
}
