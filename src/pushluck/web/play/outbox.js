/**
 * What has been tapped and is not yet in the room's log. Moves are sent in order, each with the
 * `seq` that it answers, so one that is sent twice is played once. The log alone says whether a
 * move was played, because a reply can be lost. Every function here is pure.
 */

import { series } from "../lib/format.js";
import { isBot } from "../lib/players.js";
import { t } from "../lib/words.js";

/** @import { GameEvent, Room } from "../payloads.js" */
/**
 * @typedef {object} Outbox
 * @property {string[]} moves
 * @property {string[]} draft Part of a real table's next move, such as one die of two.
 * @property {number} seq The latest entry that is accounted for, which the first move answers.
 * @property {"check" | "send" | "look" | "rest"} stage What the first move waits for: the tutor,
 *   its reply, the log, or the time to try again.
 * @property {number} ticket Changes with the stage, so that word of an earlier one is ignored.
 * @property {"" | "late" | "failing"} delay Whether the wait is worth speaking of.
 * @property {number} failures How often the first move has failed to be sent.
 * @property {string} said A message for the player from the latest change, or "".
 *
 * @typedef {{message: string, status: number, ours: boolean}} Failure
 */

export const UNDO = "undo";
const ILLEGAL = 422;
const TAPS_LISTED = 5;
/** @type {Record<string, string>} */
const MOVE_WORDS = {
  roll: t("roll"),
  stop: t("stop"),
  deal: t("deal"),
  play: t("play"),
  go: t("go"),
  rider: t("rider"),
  blind: t("blind"),
  none: t("none"),
  undo: t("undo"),
};

/** @param {{seq: number, moves: string[]}} unsent @returns {Outbox} */
export function newOutbox({ seq, moves }) {
  return { moves, draft: [], seq, stage: "check", ticket: 0, delay: "", failures: 0, said: "" };
}

/** @param {Outbox} outbox @param {Outbox["stage"]} stage @returns {Outbox} */
export function atStage(outbox, stage) {
  return { ...outbox, stage, ticket: outbox.ticket + 1 };
}

/** Replace the queue of moves, and start on its first.
 * @param {Outbox} outbox @param {string[]} moves @returns {Outbox} */
export function withMoves(outbox, moves, said = "") {
  const delay = moves.length ? outbox.delay : "";
  return { ...atStage(outbox, "check"), moves, said, delay, failures: 0 };
}

/**
 * What happened at a real table cannot be played again, so only there do moves wait in line.
 * @param {Outbox} outbox @param {string} move @param {boolean} atTable
 */
export function tapped(outbox, move, atTable) {
  const { moves } = outbox;
  if (!moves.length) return withMoves({ ...outbox, draft: [] }, [move]);
  // A second undo before the first is answered is probably an impatient repeat, so it is ignored.
  if (!atTable || (move === UNDO && moves.at(-1) === UNDO)) return outbox;
  const takesBackUnsent = move === UNDO && moves.length > 1;
  return { ...outbox, draft: [], moves: takesBackUnsent ? moves.slice(0, -1) : [...moves, move] };
}

/** Tick off what the log shows to have been played. @param {Outbox} outbox @param {Room} room */
export function settled(outbox, room) {
  let { moves, seq } = outbox;
  let isUndoing = false;
  for (const { seq: each, seat, event } of room.log) {
    if (each !== seq + 1) continue;
    // At a real table, taps wait through a bot's turn, and one undo takes that turn back too.
    const isBots = room.mode === "table" && seat !== null && isBot(room.players[seat]);
    if (!isBots && !(isUndoing && event.type === UNDO)) {
      if (!moves.length || !isEventOf(moves[0], event))
        return overtaken({ ...outbox, moves }, room);
      [isUndoing, moves] = [event.type === UNDO, moves.slice(1)];
    }
    seq = each;
  }
  if (!moves.length && seq < room.seq) return overtaken({ ...outbox, moves }, room);
  return seq === outbox.seq ? outbox : withMoves({ ...outbox, seq }, moves);
}

/** Drop the unsent moves, because the game has gone another way.
 * @param {Outbox} outbox @param {Room} room */
export function overtaken(outbox, { seq }) {
  const said = outbox.moves.length
    ? t("The game had moved on, so this was not played: {taps}.", { taps: tapsOf(outbox.moves) })
    : "";
  return withMoves({ ...outbox, seq, draft: [] }, [], said);
}

/** @param {Outbox} outbox @param {Failure} failure @param {boolean} atTable @returns {Outbox} */
export function failed(outbox, { message, status, ours }, atTable) {
  const { moves, delay } = outbox;
  // Only this tap was wrong. An undo that was meant for it must not take back another.
  if (ours && status === ILLEGAL)
    return withMoves(outbox, moves.slice(moves[1] === UNDO ? 2 : 1), message);
  const isTrouble = status === 0 || status >= 500;
  const triesAgain = atTable ? isTrouble || !ours : isTrouble && !ours;
  if (!triesAgain) return withMoves(outbox, [], message);
  const said = atTable || delay === "failing" ? "" : message;
  return { ...atStage(outbox, "rest"), delay: "failing", failures: outbox.failures + 1, said };
}

/** Whether `event` is this move. A move that names no die or card matches any.
 * @param {string} move @param {GameEvent} event */
function isEventOf(move, { type, ...shown }) {
  const numbers = Object.values(shown).flat().filter(Number.isInteger);
  const named = move.match(/\d+/g);
  return move.split(" ")[0] === type && (!named || String(named) === String(numbers));
}

/** The latest of some taps, as in "3 4, 5 6, stop". @param {string[]} moves */
export function tapsOf(moves) {
  const taps = moves
    .slice(-TAPS_LISTED)
    .map((move) =>
      move.replace(/^roll (?=\d)|[?/] /g, "").replace(/[a-z]+/g, (word) => MOVE_WORDS[word]),
    );
  return `${moves.length > TAPS_LISTED ? "… " : ""}${series(taps)}`;
}
