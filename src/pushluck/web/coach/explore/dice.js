/** Setting up a position of the dice game. */

import { choices } from "../../lib/controls.js";
import { text as words } from "../../text/coach-study.js";
import { dial, dialProblem } from "./dial.js";

/** @import { Spot } from "./address.js" */

const text = words.explorer;
// The second player may face a finished score past the target.
const PAST_TARGET = 1.3;

export const usual = { seat: 0, mine: 20, theirs: 60, scrap: 30 };

/** @param {Spot} given */
export function complete(given) {
  return { ...usual, ...given };
}

/** Why this cannot even be put to the coach. @param {Spot} spot */
export function problem(spot) {
  if (![0, 1].includes(spot.seat)) return text.notSeat(spot.seat);
  return dialProblem(spot, ["mine", "theirs", "scrap"]);
}

/** @param {Spot} spot @param {number} target @param {(changes: Spot) => void} change */
export function controls(spot, target, change) {
  const far = Math.ceil(target * PAST_TARGET);
  const theirs = dial(text.theirs, spot.theirs, far, (score) => change({ theirs: score }));
  /** @param {number} seat */
  const limitTheirs = (seat) =>
    theirs.lastElementChild?.setAttribute("max", String(seat ? far : target - 1));
  limitTheirs(spot.seat);
  return [
    choices(text.seat, text.seats, String(spot.seat), (seat) => {
      limitTheirs(Number(seat));
      change({ seat: Number(seat) });
    }),
    dial(text.mine, spot.mine, target - 1, (mine) => change({ mine })),
    theirs,
    dial(text.scrap, spot.scrap, far, (scrap) => change({ scrap })),
  ];
}
