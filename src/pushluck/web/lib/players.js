/** The two players of a room, as the page speaks of them. */

import { text } from "../text/common.js";

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {boolean} [you] The only player at this screen, who is spoken to as "you".
 * @property {boolean} [bot]
 * @property {number} [wins] Games won so far, over a run of rematches.
 * @property {boolean} [connected] Given only for a player on another device.
 */

/** Whether this is the name that the server gives a player who typed none. @param {string} name */
export function isUnnamed(name) {
  return /^Player [12]$/.test(name);
}

/** @param {import("../payloads.js").Summary & {connected?: boolean[]}} room @returns {Player[]} */
export function playersOf(room) {
  return room.names.map((name, seat) => {
    const you = seat === room.seat && (room.mode === "bot" || room.mode === "friend");
    return {
      name: you && isUnnamed(name) ? text.you : name,
      you,
      bot: !["human", "friend"].includes(room.players[seat]),
      connected: room.mode === "friend" && !you ? room.connected?.[seat] : undefined,
    };
  });
}
