/** Whoever sits across the table during a game, and the winner after it. */

import { h } from "../lib/dom.js";
import { colourOf } from "../lib/players.js";
import { portrait } from "../lib/portraits.js";

/** @import { Mood } from "../lib/portraits.js" */
/** @import { Position } from "./game.js" */

/**
 * The bot that is moving, or else the one that moved last or is next.
 * @param {Position} position
 * @param {(seat: number) => Mood} moodOf It may use only what every player can see.
 * @param {number | null} [latest] The seat whose turn is on show.
 */
export function opponent({ players, winner }, moodOf, latest = null) {
  const bots = [...players.keys()].filter((seat) => players[seat].level);
  const seat = bots.find((each) => each >= (latest ?? 0)) ?? bots[0];
  if (seat === undefined || winner !== undefined) return null;
  return h("span", { class: "opponent" }, portrait(players[seat], moodOf(seat)));
}

/** The winner in a crown, and beside them a bot that has lost. @param {Position} position */
export function podium({ players, winner }) {
  if (winner === undefined) return null;
  const loser = players.find(({ level }, seat) => level && seat !== winner);
  return h(
    "div",
    { class: ["podium", colourOf(players, winner)] },
    h(
      "span",
      { class: "winner" },
      h("i", { class: "crown" }),
      portrait(players[winner], "pleased"),
    ),
    loser && portrait(loser, "gracious"),
  );
}
