/** What a table's state comes to on screen. Every function here is pure. */

import { isBot, playersOf } from "../lib/players.js";

/** @import { View } from "../payloads.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function isAtTable({ room, tokens }) {
  return room.mode === "table" && tokens.some(Boolean);
}

/** @param {Table} table */
export function sharesScreen({ room, tokens }) {
  return room.mode !== "table" && tokens.filter(Boolean).length > 1;
}

/** @param {Table} table */
export function isCaughtUp({ log }) {
  return log.length === 1;
}

/** Whether the next move is a choice among hidden cards. @param {{view: View}} moment */
export function needsHand({ view }) {
  return "needs_hand" in view && view.needs_hand;
}

/** @param {Table} table @param {number | null} seat */
export function isBotAt({ room }, seat) {
  return seat !== null && isBot(room.players[seat]);
}

/**
 * Whether a later entry is an undo or this player's own move, as one made in another tab.
 * @param {Table} table @param {number} [at] Its place in the log.
 */
export function hasMovedOn({ log, tokens }, at = 0) {
  return log.slice(at + 1).some(({ seat, event }) => event.type === "undo" || tokens[seat ?? -1]);
}

/** Whether this player has asked for hints, and been told no. @param {import("../payloads.js").Room} room */
export function wereHintsRefused({ hints, seat, hints_allowed: allowed, hints_asked_by: asker }) {
  return seat !== null && hints.length === 2 && hints[seat] && !allowed && asker === null;
}

/** @param {Table} table @param {number} seq */
export function moversView({ movers }, seq) {
  return movers.find((each) => each.seq === seq)?.view;
}

/** How the mover's hand lies, if it has to be kept from the other player at this screen.
 * @param {Table} table @returns {import("../games/game.js").Cover["state"] | null} */
function coverOf(table) {
  const [shown, next] = table.log;
  if (!sharesScreen(table) || !needsHand(shown)) return null;
  if (moversView(table, shown.seq)) return "open";
  return next || table.outbox.moves.length ? "played" : "closed";
}

/** @param {Table} table */
export function displayOf(table) {
  const { room, tokens, log, outbox } = table;
  const [shown, next] = log;
  const seated = tokens.some(Boolean);
  const own = moversView(table, shown.seq);
  const finished = room.over && !next && table.beat !== "ending";
  // The tally must not give away a result that is still to be shown.
  const untold = finished ? null : room.winner;
  const players = playersOf(room).map((player, seat) => ({
    ...player,
    wins: room.tally[seat] - Number(seat === untold),
  }));
  return {
    room,
    tokens,
    shown,
    seated,
    players,
    sharesScreen: sharesScreen(table),
    /** The token of the player who is to move, or else any that this browser holds. */
    token: tokens[room.mover ?? 0] ?? tokens.find(Boolean) ?? null,
    /** The game is over, and its end has been shown. */
    finished,
    /** Friends are still to join, so the invitation stands in for the board. */
    isInviting: room.waiting && seated && !room.over,
    /** The next round is dealt, and waits until this one's result has been seen. */
    holding: seated && room.mode !== "table" && next?.event.type === "deal" && !hasMovedOn(table),
    cover: coverOf(table),
    /** @type {import("../games/game.js").Position} */
    position: {
      view: own ?? shown.view,
      event: shown.event,
      // With no connection, there is no telling who else is there.
      players: table.online ? players : players.map((each) => ({ ...each, connected: undefined })),
      rules: room.rules,
      sheet: room.sheet,
      headStart: room.head_start,
      canUndo: room.can_undo,
      locked: Boolean(next) || isBotAt(table, shown.view.mover),
      unsaved: outbox.moves,
      draft: outbox.draft,
      rolling: table.beat === "throw",
      lastRound: table.lastRound,
      winner: finished ? (room.winner ?? undefined) : undefined,
    },
  };
}
