/** What the experiments share: chance, and the buttons that run them. */

import { button } from "../lib/controls.js";
import { confirmAction } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { figure } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { act, doneOn, keepDone, record } from "./classes.js";
import { replayOf } from "./devices/throws.js";

/** @typedef {() => number} Random From 0 up to 1. */

export const RUN_SIZES = [10, 100, 10_000];

/** One of some equally likely things.
 * @template Thing @param {Thing[]} things @param {Random} random */
export function pick(things, random) {
  return things[Math.floor(random() * things.length)];
}

/** A counter, scrambled by MurmurHash3's finaliser. @param {number} seed @returns {Random} */
function seeded(seed) {
  let counter = seed;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/**
 * @param {string} legend @param {(size: number) => string} describe Such as "Roll 10 times".
 * @param {(size: number) => void} run
 */
export function runButtons(legend, describe, run, disabled = false) {
  const buttons = RUN_SIZES.map((size) =>
    button(figure(size), () => run(size), { look: "big", "aria-label": describe(size) }),
  );
  const row = h("div", { class: "actions", "data-repeats": true }, buttons);
  return h("fieldset", { class: "choices run", disabled }, h("legend", {}, legend), row);
}

/** @param {import("../lib/dom.js").Child} words @param {boolean} [isBusy] A screen reader waits for the last line. */
export function tallyLine(words, isBusy = false) {
  return h("p", { class: "tally", role: "status", "aria-busy": isBusy }, words);
}

/**
 * An experiment whose runs add up. Only its seed and its number of runs are kept, so going back and
 * forth shows the class the same results again.
 * @template Counts
 * @param {string} name
 * @param {object} about
 * @param {string} about.legend
 * @param {(size: number) => string} about.describe
 * @param {() => Counts} about.empty
 * @param {(counts: Counts, chance: () => Random) => void} about.once Each call of `chance` gives
 *   new dice, but a pupil's own throws from their start.
 * @param {(counts: Counts) => string} about.tally
 * @param {import("./devices/throws.js").Dice} [about.dice] What pupils throw on their devices.
 */
export function createRepeated(name, { legend, describe, empty, once, tally, dice }) {
  const newSeed = () => Math.floor(Math.random() * 2 ** 32);
  const firstSeed = newSeed();
  const done = () => doneOn(name, { seed: firstSeed, most: 0, value: 0 });
  /** A long run is slow to count, and a pupil's throw comes many times a second. */
  let counted = { of: "", counts: empty() };

  function counts() {
    const { seed, value } = done();
    if (counted.of !== `${seed} ${value}`) {
      counted = { of: `${seed} ${value}`, counts: empty() };
      const random = seeded(seed);
      for (let run = 0; run < value; run++) once(counted.counts, () => random);
    }
    const all = structuredClone(counted.counts);
    for (const { step, throws } of record().trials)
      if (dice && step === name) once(all, () => replayOf(dice, throws));
    return all;
  }

  /** @param {number} size */
  function run(size) {
    const { seed, value } = done();
    keepDone(name, { seed: value ? seed : newSeed(), most: value + size, value: value + size });
  }

  async function startAgain() {
    const hasThrows = record().trials.some(({ step }) => step === name);
    const warning = t("The pupils’ own rolls are wiped too.");
    if (hasThrows && !(await confirmAction(t("Start again"), warning, t("Start again")))) return;
    act({ type: "forget trials", name });
    keepDone(name, { seed: newSeed(), most: 0, value: 0 });
  }

  return {
    counts,
    dice,
    stops: () => [0, ...RUN_SIZES, done().most],
    moveTo: (/** @type {number} */ value) => keepDone(name, { seed: done().seed, value }),
    controls: () => [
      runButtons(legend, describe, run),
      tallyLine(tally(counts())),
      button([icon("again"), t("Start again")], startAgain, { look: "quiet" }),
    ],
  };
}

/** The key of a chart of an experiment. @param {boolean} isRevealed @returns {[string, string][]} */
export function experimentKey(isRevealed, look = "") {
  /** @type {[string, string][]} */
  const key = [
    [look, t("We got")],
    ["exact", t("Exact answer")],
  ];
  return isRevealed ? key : key.slice(0, 1);
}

/** Keeps the exact answer out of a table's last column until it is revealed.
 * @param {import("../charts/frame.js").Table} table @param {boolean} isRevealed */
export function revealing({ head, rows }, isRevealed) {
  if (isRevealed) return { head: [...head, t("Exact answer")], rows };
  return { head, rows: rows.map((row) => row.slice(0, -1)) };
}
