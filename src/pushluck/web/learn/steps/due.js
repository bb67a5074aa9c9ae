/** "A double is due": each roll's risk stays flat, while a long turn's chance falls. */

import { chart } from "../../charts/frame.js";
import { drawPlot, point } from "../../charts/plot.js";
import { range } from "../../lib/dom.js";
import { percent, series } from "../../lib/format.js";
import { t, tn } from "../../lib/words.js";
import { createRepeated, experimentKey, pick, revealing } from "../experiment.js";
import { oneIn } from "../figures.js";
import { dice, onPaper } from "./pictures.js";

const SAFE_RUN = [
  [2, 5],
  [6, 3],
  [1, 4],
  [5, 6],
  [3, 2],
];

/** @param {import("../screen.js").Context} context @returns {import("../step.js").Content} */
export function due({ figures: { outcomes, survival, bust_chance } }) {
  const numbers = range(1, survival.length - 1);
  const run = SAFE_RUN.length;
  // It counts how many turns got safely past each number of rolls.
  const runs = createRepeated("due", {
    legend: t("How many turns?"),
    describe: (size) => t("Play {size} turns", { size }),
    dice: "turn",
    empty: () => survival.map(() => 0),
    once(alive, chance) {
      const random = chance();
      alive[0] += 1;
      for (const roll of numbers) {
        if (pick(outcomes, random).bust) return;
        alive[roll] += 1;
      }
    },
    tally(alive) {
      const [turns, busts] = [alive[run], alive[run] - alive[run + 1]];
      if (!turns) return t("No turn has got past {run} rolls yet.", { run });
      return tn(
        "{count} turn got past {run} rolls. The next roll was a double in {busts} of them: {share}.",
        "{count} turns got past {run} rolls. The next roll was a double in {busts} of them: {share}.",
        turns,
        { run, busts, share: percent(busts / turns) },
      );
    },
  });

  /**
   * @param {string} title
   * @param {(roll: number) => number} tried NaN where no turn got that far.
   * @param {(roll: number) => number} exact
   * @param {boolean} isRevealed
   */
  function shares(title, tried, exact, isRevealed) {
    const reached = numbers.filter((roll) => !Number.isNaN(tried(roll)));
    const rows = numbers.map((roll) => [
      roll,
      reached.includes(roll) ? percent(tried(roll)) : "",
      percent(exact(roll)),
    ]);
    const listed = series(reached.map((roll) => percent(tried(roll), 0)));
    return chart(title, {
      summary: listed
        ? t("From the first roll on: {shares}.", { shares: listed })
        : t("No turns yet."),
      table: revealing({ head: [t("Roll number"), t("We got")], rows }, isRevealed),
      key: experimentKey(isRevealed),
      draw: (size) =>
        drawPlot(size, {
          across: { min: 0.4, max: numbers.length + 0.4, ticks: numbers, label: t("Roll number") },
          up: { min: 0, max: 1, format: (share) => percent(share, 0) },
          bars: reached.map((roll) => point(roll, tried(roll))),
          exact: isRevealed ? numbers.map((roll) => point(roll, exact(roll))) : [],
        }),
    });
  }

  const [some, few] = [run, 2 * run].map((rolls) => percent(survival[rolls].value, 0));
  return {
    ...runs,
    setting: t(
      "You have rolled {run} times without a double. A friend says: “Stop! A double is due.”",
      { run },
    ),
    answer: 1,
    task: t(
      "In each turn we keep on rolling until a double comes. Do later rolls go wrong more often?",
    ),
    why: [
      t("Dice have no memory. Every roll has the same {chance} chance of a double.", {
        chance: oneIn(bust_chance),
      }),
      t(
        "But a long turn takes that risk again and again. Only {some} of turns get past {run} rolls, and {few} get past {twice}.",
        { some, run, few, twice: 2 * run },
      ),
    ],
    picture: () => onPaper([...SAFE_RUN, [0, 0]].map(dice)),
    figure(isRevealed) {
      const alive = runs.counts();
      return [
        shares(
          t("Doubles"),
          (roll) => 1 - alive[roll] / alive[roll - 1],
          () => bust_chance.value,
          isRevealed,
        ),
        shares(
          t("Still going"),
          (roll) => alive[roll] / alive[0],
          (roll) => survival[roll].value,
          isRevealed,
        ),
      ];
    },
  };
}
