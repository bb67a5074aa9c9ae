/** What the experiments share: chance, and the buttons that run them. */

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { figure } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { text } from "../text/learn.js";
import { loadClass, saveClass } from "./classes.js";
import { replayOf } from "./devices/throws.js";
import { progressOf } from "./progress.js";

/**
 * What the clicker moves: a number of runs, or a slider's value.
 * @typedef {object} Experiment
 * @property {() => number[]} stops The values worth showing, the smallest first.
 * @property {() => number} now
 * @property {(value: number) => void} moveTo
 *
 * @typedef {() => number} Random From 0 up to 1.
 */

export const RUN_SIZES = [10, 100, 10_000];
const POOL_MS = 200;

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

function newRuns() {
  return { seed: Math.floor(Math.random() * 2 ** 32), most: 0 };
}

/**
 * @param {(size: string) => string} describe Such as "Roll 10 times".
 * @param {string} legend
 * @param {(size: number) => void} run
 */
export function runButtons(describe, legend, run) {
  const buttons = RUN_SIZES.map((size) =>
    button(figure(size), () => run(size), { look: "big", "aria-label": describe(figure(size)) }),
  );
  const row = h("div", { class: "actions", "data-repeats": true }, buttons);
  return h("fieldset", { class: "choices run" }, h("legend", {}, legend), row);
}

/**
 * An experiment whose runs add up, with its controls. Its seed is kept, so going back and forth
 * shows the class the same results again.
 * @param {string} name
 * @param {{legend: string, describe: (size: string) => string}} words
 * @param {{once: (random: Random) => void, clear: () => void, show: (isRevealed: boolean) => string}} trial
 *   `show` draws it, and returns a line that says how it stands.
 * @param {{dice: import("./devices/throws.js").Dice, add?: (replay: () => Random) => void}} [pupils]
 *   What pupils throw on their devices, and how a trial of theirs counts if not by `once`.
 */
export function repeated(name, { legend, describe }, { once, clear, show }, pupils) {
  const tally = h("p", { class: "tally", role: "status" });
  const kept = progressOf(`${name}-runs`, newRuns());
  let random = seeded(kept.seed);
  let [done, isRevealed] = [0, false];

  let pooled = 0;
  const pupilsTrials = () => Object.values(loadClass().answers[name]?.trials ?? {}).flat();

  function addPupilsTrials() {
    if (!pupils) return;
    const { dice, add = (replay) => once(replay()) } = pupils;
    const trials = pupilsTrials();
    pooled = trials.length;
    for (const throws of trials) add(() => replayOf(dice, throws));
  }

  /** Counting again is slow after a long run, so many pupils' throws are taken in at once. */
  let counting = 0;
  function refresh() {
    if (counting || pupilsTrials().length === pooled) return;
    counting = setTimeout(() => {
      counting = 0;
      moveTo(done);
    }, POOL_MS);
  }

  /** @param {number} runs */
  function moveTo(runs) {
    if (runs <= done) {
      clear();
      addPupilsTrials();
      [random, done] = [seeded(kept.seed), 0];
    }
    for (; done < runs; done++) once(random);
    tally.textContent = show(isRevealed);
  }

  function restart() {
    Object.assign(kept, newRuns());
    moveTo(0);
  }

  /** @param {number} size */
  function run(size) {
    if (done === 0) restart();
    kept.most = done + size;
    moveTo(kept.most);
  }

  moveTo(0);
  const stops = () => [0, ...RUN_SIZES, kept.most].sort((one, other) => one - other);
  function startAgain() {
    const { answers } = loadClass();
    if (answers[name])
      saveClass({ answers: { ...answers, [name]: { ...answers[name], trials: {} } } });
    restart();
  }
  const again = button([icon("again"), text.startAgain], startAgain, { look: "quiet" });
  return {
    controls: [runButtons(describe, legend, run), tally, again],
    pool: pupils && { dice: pupils.dice, refresh },
    experiment: { stops, now: () => done, moveTo },
    /** @param {boolean} isShown */
    reveal(isShown) {
      isRevealed = isShown;
      show(isRevealed);
    },
  };
}

/** The key of a chart of an experiment. @param {boolean} isRevealed @returns {[string, string][]} */
export function experimentKey(isRevealed, look = "") {
  /** @type {[string, string][]} */
  const key = [
    [look, text.tried],
    ["exact", text.exact],
  ];
  return isRevealed ? key : key.slice(0, 1);
}

/** Keeps the exact answer out of a table's last column until it is revealed.
 * @param {import("../charts/frame.js").Table} table @param {boolean} isRevealed */
export function revealing({ head, rows }, isRevealed) {
  if (isRevealed) return { head: [...head, text.exact], rows };
  return { head, rows: rows.map((row) => row.slice(0, -1)) };
}
