/** "A double is due": each roll's risk stays flat, while a long turn's chance falls. */

import { drawPlot, point } from "../../charts/plot.js";
import { range } from "../../lib/dom.js";
import { percent } from "../../lib/format.js";
import { text as lesson } from "../../text/learn.js";
import { due as text } from "../../text/learn-rolls.js";
import { keptChart } from "../by-hand.js";
import { experimentKey, pick, repeated, revealing } from "../experiment.js";
import { dice, onPaper } from "./pictures.js";

const SAFE_RUN = [
  [2, 5],
  [6, 3],
  [1, 4],
  [5, 6],
  [3, 2],
];

/** @param {import("../../payloads.js").Figures} figures @returns {import("../step.js").Content} */
export function due(figures) {
  const { outcomes, survival, bust_chance } = figures;
  const numbers = range(1, survival.length - 1);
  const [risk, lasting] = [keptChart(text.riskChart), keptChart(text.lastingChart)];
  /** How many turns got safely past each number of rolls. @type {number[]} */
  let alive = [];

  /** @param {import("../experiment.js").Random} random */
  function once(random) {
    alive[0] += 1;
    for (const roll of numbers) {
      if (pick(outcomes, random).bust) return;
      alive[roll] += 1;
    }
  }

  /**
   * @param {ReturnType<typeof keptChart>} target
   * @param {(roll: number) => number} tried NaN where no turn got that far.
   * @param {(roll: number) => number} exact
   * @param {boolean} isRevealed
   */
  function showShares(target, tried, exact, isRevealed) {
    const reached = numbers.filter((roll) => !Number.isNaN(tried(roll)));
    const rows = numbers.map((roll) => {
      const share = reached.includes(roll) ? percent(tried(roll)) : "";
      return [roll, share, percent(exact(roll))];
    });
    target.show({
      summary: text.summary(reached.map(tried)),
      table: revealing({ head: [text.rollNumber, lesson.tried], rows }, isRevealed),
      key: experimentKey(isRevealed),
      draw: (size) =>
        drawPlot(size, {
          across: { min: 0.4, max: numbers.length + 0.4, ticks: numbers, label: text.rollNumber },
          up: { min: 0, max: 1, format: (share) => percent(share, 0) },
          bars: reached.map((roll) => point(roll, tried(roll))),
          exact: isRevealed ? numbers.map((roll) => point(roll, exact(roll))) : [],
        }),
    });
  }

  /** @param {boolean} isRevealed */
  function show(isRevealed) {
    const risky = (/** @type {number} */ roll) => 1 - alive[roll] / alive[roll - 1];
    const lasted = (/** @type {number} */ roll) => alive[roll] / alive[0];
    showShares(risk, risky, () => bust_chance.value, isRevealed);
    showShares(lasting, lasted, (roll) => survival[roll].value, isRevealed);
    const run = SAFE_RUN.length;
    return text.tally(run, alive[run], alive[run] - alive[run + 1]);
  }

  function clear() {
    alive = survival.map(() => 0);
  }

  return {
    words: text.words(figures, SAFE_RUN.length),
    picture: onPaper([...SAFE_RUN, [0, 0]].map(dice)),
    ...repeated("due", text.run, { once, clear, show }, { dice: "turn" }),
    figure: [risk.element, lasting.element],
  };
}
