/**
 * Two people at one screen. The page follows the room as a spectator, so no hand arrives unasked,
 * and fetches the mover's own view for one move at a time.
 */

/** @import { Entry, Room } from "../lib/types.js" */

/** Whether the next move is a choice among hidden cards. @param {Entry} entry */
export function needsHand({ view }) {
  return ["play", "rider"].includes(view.phase) && view.held[view.mover] > 0;
}

/**
 * The mover's view at an entry, or null if `own` was fetched for another move.
 * @param {Room | null} own
 * @param {Entry} entry
 */
export function moversView(own, entry) {
  if (own?.seq !== entry.seq || own.seat !== entry.view.mover) return null;
  // A roll needs no cards, so both players may watch it.
  return needsHand(entry) ? own.view : { ...own.view, hand: [], seat: null };
}

/** With both seats here, none. @param {import("../lib/types.js").Tokens} tokens */
export function watchingToken(tokens) {
  return tokens.every(Boolean) ? null : (tokens.find(Boolean) ?? null);
}
