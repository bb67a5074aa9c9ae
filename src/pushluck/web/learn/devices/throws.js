/**
 * The dice that pupils throw on their devices. A throw is a number from 0, among those that are
 * equally likely, and a trial is the throws that make one result for the chart.
 */

/** @typedef {"roll" | "turn" | "d20"} Dice A turn is two dice, again and again until a double. */

export const MOST_TRIALS = 20;
/** About one turn in 50,000 is longer, and is counted as it stands. */
const LONGEST_TURN = 60;
export const SIDES = 6;

/** @param {Dice} dice */
export function throwsOf(dice) {
  return dice === "d20" ? 20 : SIDES ** 2;
}

/** In the order of the lesson's outcomes. @param {Dice} dice @param {number} thrown */
export function facesOf(dice, thrown) {
  return dice === "d20" ? [thrown + 1] : [Math.floor(thrown / SIDES) + 1, (thrown % SIDES) + 1];
}

/** @param {Dice} dice @param {number[]} throws */
export function isComplete(dice, throws) {
  const [one, other] = facesOf(dice, throws.at(-1) ?? -1);
  return throws.length > 0 && (dice !== "turn" || one === other || throws.length === LONGEST_TURN);
}

/** @param {Dice} dice @param {unknown} throws */
export function isTrial(dice, throws) {
  const isThrow = (/** @type {number} */ each) =>
    Number.isInteger(each) && each >= 0 && each < throwsOf(dice);
  if (!Array.isArray(throws) || !throws.every(isThrow)) return false;
  return (
    throws.findIndex((_, at) => isComplete(dice, throws.slice(0, at + 1))) === throws.length - 1 &&
    throws.length > 0
  );
}

/** Stands in for chance, so that an experiment counts these throws as it would its own.
 * @param {Dice} dice @param {number[]} throws @returns {import("../experiment.js").Random} */
export function replayOf(dice, throws) {
  let at = 0;
  return () => (throws[at++ % throws.length] + 0.5) / throwsOf(dice);
}
