/**
 * The passes that take most of a round's solve, for a single game: NumPy is slow at them in
 * a browser. They round every step as solving/compiled_passes.py does, so the strategy is the same.
 */

const round = Math.fround;
const LEAST_REGRET = round(1e-25);
const NO_SHARE = round(1e-5);

/** @typedef {(...arrays: Float32Array[]) => void} Pass The first arrays hold indexes, as integers. */

/** @type {Pass} */
function weigh(payoff, chance, payoffs, worth) {
  for (let leaf = 0; leaf < worth.length; leaf++)
    worth[leaf] = payoffs[payoff[leaf]] * chance[leaf];
}

/** @type {Pass} */
function collect(start, theirSlot, worth, theirReach, values) {
  for (let slot = 0; slot < values.length; slot++) {
    let value = 0;
    for (let leaf = start[slot], end = start[slot + 1]; leaf < end; leaf++)
      value = round(value + round(worth[leaf] * theirReach[theirSlot[leaf]]));
    values[slot] = value;
  }
}

/** @type {Pass} */
function updateRegrets(first, parent, values, regrets, weights, memories) {
  const weight = weights[0];
  const memory = memories[0];
  for (let decision = parent.length - 1; decision >= 0; decision--) {
    const from = first[decision];
    const to = first[decision + 1];
    const each = round(1 / total(regrets, from, to));
    let value = 0;
    for (let slot = from; slot < to; slot++)
      value = round(value + round(round(regrets[slot] * each) * values[slot]));
    values[parent[decision]] += value;
    const keep = Math.min(1, round(round(value * memory) * each));
    for (let slot = from; slot < to; slot++) {
      const gained = round(round(values[slot] - value) * weight);
      regrets[slot] = Math.max(round(regrets[slot] * keep) + gained, LEAST_REGRET);
    }
  }
}

/** @type {Pass} */
function spreadAndAverage(first, parent, regrets, reach, trembles, average, weights) {
  const tremble = trembles[0];
  const weight = weights[0];
  for (let decision = 0; decision < parent.length; decision++) {
    const from = first[decision];
    const to = first[decision + 1];
    const each = round(1 / total(regrets, from, to));
    const arriving = reach[parent[decision]];
    const least = arriving * tremble;
    for (let slot = from; slot < to; slot++) {
      const share = round(regrets[slot] * each);
      reach[slot] = share < NO_SHARE ? least : Math.max(arriving * share, least);
      average[slot] += round(reach[slot] * weight);
    }
  }
}

/** @param {Float32Array} numbers @param {number} from @param {number} to */
function total(numbers, from, to) {
  let sum = numbers[from];
  for (let at = from + 1; at < to; at++) sum = round(sum + numbers[at]);
  return sum;
}

/** Python gives each array's address and length. @param {() => ArrayBuffer} memory */
export function passesOn(memory) {
  /** @param {Pass} pass @param {number} indexes How many of its arrays hold indexes. */
  const forPython =
    (pass, indexes) =>
    (/** @type {number[]} */ ...places) => {
      /** @type {any[]} */
      const arrays = [];
      for (let at = 0; at < places.length; at += 2) {
        const Numbers = arrays.length < indexes ? Int32Array : Float32Array;
        arrays.push(new Numbers(memory(), places[at], places[at + 1]));
      }
      pass(...arrays);
    };
  return {
    weigh: forPython(weigh, 1),
    collect: forPython(collect, 2),
    update_regrets: forPython(updateRegrets, 2),
    spread_and_average: forPython(spreadAndAverage, 2),
  };
}
