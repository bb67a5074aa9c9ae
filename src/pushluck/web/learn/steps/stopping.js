/** Where to stop: the average turn for every threshold. */

import { chart } from "../../charts/frame.js";
import { drawPlot, point } from "../../charts/plot.js";
import { figure } from "../../lib/format.js";
import { t, tn } from "../../lib/words.js";
import { createRepeated, experimentKey, pick, revealing } from "../experiment.js";
import { averageTurn } from "../figures.js";
import { onPaper, written } from "./pictures.js";
import { GUESSES } from "./questions.js";

const LEAST_HEIGHT = 20;

/** @param {import("../screen.js").Context} context @returns {import("../step.js").Content} */
export function stopping({ figures }) {
  const { outcomes, turns, best_stop: best } = figures;

  /** @param {number} stop @param {import("../experiment.js").Random} random */
  function playTurn(stop, random) {
    let scrap = 0;
    while (scrap < stop) {
      const { bust, sum } = pick(outcomes, random);
      if (bust) return 0;
      scrap += sum;
    }
    return scrap;
  }

  /** @param {{totals: number[], played: number}} counts */
  function tally({ totals, played }) {
    if (!played) return t("No turns yet.");
    const most = Math.max(...totals);
    const leader = { stop: turns[totals.indexOf(most)].stop, average: figure(most / played, 1) };
    return tn(
      "After {count} turn each, “stop at {stop}” leads with {average}.",
      "After {count} turns each, “stop at {stop}” leads with {average}.",
      played,
      leader,
    );
  }

  const runs = createRepeated("stopping", {
    legend: t("How many turns each?"),
    describe: (size) => t("Play {size} turns with each rule", { size }),
    dice: "turn",
    empty: () => ({ totals: turns.map(() => 0), played: 0 }),
    once(counts, chance) {
      counts.played += 1;
      for (const [at, { stop }] of turns.entries()) counts.totals[at] += playTurn(stop, chance());
    },
    tally,
  });

  /** @param {boolean} isRevealed */
  function averages(isRevealed) {
    const { totals, played } = runs.counts();
    const dots = played ? turns.map(({ stop }, at) => point(stop, totals[at] / played)) : [];
    const rows = turns.map(({ stop, average }, at) => [
      stop,
      played ? figure(dots[at][1], 2) : "",
      figure(average, 2),
    ]);
    const words = t("Stop at {stop}: {score}", { stop: best, score: peak });
    return chart(t("Points in an average turn"), {
      summary: tally({ totals, played }),
      table: revealing({ head: [t("Stop at"), t("We got")], rows }, isRevealed),
      key: experimentKey(isRevealed, "dot"),
      draw: (size) =>
        drawPlot(size, {
          across: { min: 0, max: turns.length, label: t("Stop at") },
          up: { min: 0, max: Math.max(LEAST_HEIGHT, ...dots.map(([, average]) => average)) },
          dots,
          exact: isRevealed ? turns.map(({ stop, average }) => point(stop, average)) : [],
          guide: isRevealed ? best : undefined,
          notes: isRevealed ? [{ at: point(best, averageTurn(figures, best) + 1), words }] : [],
        }),
    });
  }

  const [peak, low, high] = [best, 10, 70].map((stop) => figure(averageTurn(figures, stop), 1));
  return {
    ...runs,
    setting: t(
      "Here is a rule: keep rolling until you have {best} or more, then stop. A double still scores 0.",
      { best },
    ),
    answer: GUESSES.stopping.indexOf(Math.round(averageTurn(figures, best))),
    task: t("Try every rule, from “stop at 1” to “stop at {last}”. Which scores most?", {
      last: turns.length,
    }),
    why: [
      t(
        "Most of these turns end in a double, so the average is only {peak}. Yet no rule does better.",
        { peak },
      ),
      t("Stop at 10 and you get {low}. Stop at 70 and you get {high}.", { low, high }),
      t("The top of the hill is flat, so luck can make a nearby rule look best."),
    ],
    picture: () =>
      onPaper(
        [38, 0, 0, 41].map((points, at) => written(t("Turn {number}", { number: at + 1 }), points)),
      ),
    figure: averages,
  };
}
