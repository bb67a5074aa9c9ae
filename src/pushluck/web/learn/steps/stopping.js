/** Where to stop: the average turn for every threshold. */

import { drawPlot, point } from "../../charts/plot.js";
import { figure } from "../../lib/format.js";
import { text as lesson } from "../../text/learn.js";
import { stopping as text } from "../../text/learn-rolls.js";
import { keptChart } from "../by-hand.js";
import { experimentKey, pick, repeated, revealing } from "../experiment.js";
import { averageTurn } from "../figures.js";
import { onPaper, written } from "./pictures.js";

const LEAST_HEIGHT = 20;

/** @param {import("../../payloads.js").Figures} figures @returns {import("../step.js").Content} */
export function stopping(figures) {
  const { outcomes, turns, best_stop } = figures;
  const averages = keptChart(text.chart);
  /** @type {number[]} */
  let totals = [];
  let played = 0;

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

  /** A pupil's turn is replayed for every rule. @param {() => import("../experiment.js").Random} chance */
  function add(chance) {
    played += 1;
    for (const [index, { stop }] of turns.entries()) totals[index] += playTurn(stop, chance());
  }

  function clear() {
    [totals, played] = [turns.map(() => 0), 0];
  }

  /** @param {boolean} isRevealed */
  function show(isRevealed) {
    const dots = played ? turns.map(({ stop }, index) => point(stop, totals[index] / played)) : [];
    const highest = Math.max(0, ...dots.map(([, average]) => average));
    const leader = dots.find(([, average]) => average === highest);
    const tally = text.tally(played, leader);
    const rows = turns.map(({ stop, average }, index) => {
      return [stop, played ? figure(dots[index][1], 2) : "", figure(average, 2)];
    });
    const peak = averageTurn(figures, best_stop);
    const note = { at: point(best_stop, peak + 1), words: text.peak(best_stop, peak) };
    averages.show({
      summary: tally,
      table: revealing({ head: [text.across, lesson.tried], rows }, isRevealed),
      key: experimentKey(isRevealed, "dot"),
      draw: (size) =>
        drawPlot(size, {
          across: { min: 0, max: turns.length, label: text.across },
          up: { min: 0, max: Math.max(LEAST_HEIGHT, highest) },
          dots,
          exact: isRevealed ? turns.map(({ stop, average }) => point(stop, average)) : [],
          guide: isRevealed ? best_stop : undefined,
          notes: isRevealed ? [note] : [],
        }),
    });
    return tally;
  }

  return {
    words: text.words(figures),
    picture: onPaper([38, 0, 0, 41].map((points, index) => written(text.turn(index + 1), points))),
    ...repeated(
      "stopping",
      text.run,
      { once: (random) => add(() => random), clear, show },
      { dice: "turn", add },
    ),
    figure: averages.element,
  };
}
