/** The lesson's numbers. The server computes every one of them from the rules. */

import { request } from "../lib/api.js";

/**
 * @typedef {{top: number, bottom: number, value: number}} Fraction
 * @typedef {{faces: number[], sum: number, bust: boolean}} Outcome
 * @typedef {{scrap: number, risk: number, gain: number}} Balance
 *
 * @typedef {object} Go
 * @property {number} total
 * @property {number} rider
 * @property {number} need
 * @property {number} hits How many faces of the die hit.
 * @property {number} pays
 * @property {number} miss_points
 * @property {number} gain Points won less points given away, on average.
 *
 * @typedef {object} Figures
 * @property {Outcome[]} outcomes All equally likely.
 * @property {number} busts
 * @property {Fraction} bust_chance
 * @property {number} largest_roll
 * @property {number} mean_safe_roll
 * @property {number} break_even
 * @property {Fraction[]} survival By the number of rolls.
 * @property {Balance[]} balance By the scrap.
 * @property {{stop: number, average: number}[]} turns
 * @property {number} best_stop
 * @property {number} die_sides
 * @property {number} double_at
 * @property {Go[]} goes
 * @property {{hold: number, rolls: number, behind: number, strategies: number}} trials Limits.
 *
 * @typedef {object} Opponent
 * @property {{theirs: number, scrap: number, roll: number, stop: number}[]} choices
 * @property {number} perfect_first
 * @property {string} twin A strategy to play against itself.
 * @property {number} twin_first
 *
 * @typedef {object} Mixing
 * @property {number} up
 * @property {{card: number, share: number, chance: number}[]} cards
 * @property {number} mixing
 * @property {number} predictable
 */

// The rider of the lesson's example, which is the middle one of the small cards.
export const USUAL_RIDER = 3;

/** @type {Figures | undefined} */
let loaded;

/** @returns {Promise<Figures>} */
export async function loadFigures() {
  loaded ??= await request("GET", "learn/figures");
  return /** @type {Figures} */ (loaded);
}

/** @param {Figures} figures @param {number} stop */
export function averageTurn({ turns }, stop) {
  return turns[stop - turns[0].stop].average;
}

/** The goes just below the doubling total, and on it. @param {Figures} figures */
export function goesAroundDoubling({ goes, double_at }, rider = USUAL_RIDER) {
  return goes.filter((go) => go.rider === rider && [double_at - 1, double_at].includes(go.total));
}
