/** The lesson's numbers. The server computes every one of them from the rules. */

import { host } from "../host.js";
import { t } from "../lib/words.js";

/** @import { Figures } from "../payloads.js" */

// The rider of the lesson's example, which is the middle one of the small cards.
export const USUAL_RIDER = 3;

/** @type {Figures | undefined} */
let loaded;

export async function loadFigures() {
  loaded ??= await host.call("plain_figures", {});
  return loaded;
}

/** @param {Figures} figures @param {number} stop */
export function averageTurn({ turns }, stop) {
  return turns[stop - turns[0].stop].average;
}

/** The goes just below the doubling total, and on it. @param {Figures} figures */
export function goesAroundDoubling({ goes, double_at }, rider = USUAL_RIDER) {
  return goes.filter((go) => go.rider === rider && [double_at - 1, double_at].includes(go.total));
}

/** "1 in 6". @param {{top: number, bottom: number}} fraction */
export function oneIn({ top, bottom }) {
  return t("{top} in {bottom}", { top, bottom }).replaceAll(" ", "\u00a0");
}

/** @param {Figures} figures */
export function cardRules({ die_sides: sides, double_at: total, goes }) {
  return t(
    "In the card game, cards add up to a total. When you go for it, your opponent adds one more card, the rider. Roll that sum or more on a {sides}-sided die to win that many points, doubled if the total was {total} or more. Miss, and they get {points}.",
    { sides, total, points: goes[0].miss_points },
  );
}
