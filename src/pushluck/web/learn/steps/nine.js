/** The card game: why a total of 9 is worth so much more than 8. */

import { drawPlot, point } from "../../charts/plot.js";
import { choices } from "../../lib/controls.js";
import { range } from "../../lib/dom.js";
import { figure } from "../../lib/format.js";
import { text as lesson } from "../../text/learn.js";
import { nine as text } from "../../text/learn-cards.js";
import { keptChart } from "../by-hand.js";
import { experimentKey, pick, repeated, revealing } from "../experiment.js";
import { goesAroundDoubling, USUAL_RIDER } from "../figures.js";
import { captioned, cards, onFelt } from "./pictures.js";

/** @param {import("../../payloads.js").Figures} figures @returns {import("../step.js").Content} */
export function nine(figures) {
  const faces = range(1, figures.die_sides);
  const gains = keptChart(text.chart);
  const [below, doubled] = goesAroundDoubling(figures);
  let goes = figures.goes.filter(({ rider }) => rider === USUAL_RIDER);
  /** @type {number[]} */
  let points = [];
  let played = 0;

  /** @param {import("../experiment.js").Random} random */
  function once(random) {
    played += 1;
    for (const [index, { need, pays, miss_points }] of goes.entries()) {
      points[index] += pick(faces, random) >= need ? pays : -miss_points;
    }
  }

  function clear() {
    [points, played] = [goes.map(() => 0), 0];
  }

  /** @param {boolean} isRevealed */
  function show(isRevealed) {
    const totals = goes.map(({ total }) => total);
    const bars = played ? totals.map((total, index) => point(total, points[index] / played)) : [];
    const heights = [...bars.map(([, gain]) => gain), ...goes.map(({ gain }) => gain)];
    const compared = bars.filter(([total]) => total === below.total || total === doubled.total);
    const tally = text.tally(played, compared);
    const rows = goes.map(({ total, need, pays, gain }, index) => {
      return [total, need, pays, played ? figure(bars[index][1], 1) : "", figure(gain, 1)];
    });
    const [min, max] = [totals[0] - 0.6, totals[totals.length - 1] + 0.5];
    gains.show({
      summary: tally,
      table: revealing({ head: [...text.head, lesson.tried], rows }, isRevealed),
      key: experimentKey(isRevealed),
      draw: (size) =>
        drawPlot(size, {
          across: { min, max, ticks: totals, label: text.across },
          up: { min: Math.min(-4, ...heights), max: Math.max(8, ...heights) },
          bars,
          exact: isRevealed ? goes.map(({ total, gain }) => point(total, gain)) : [],
          guide: doubled.total - 0.5,
        }),
    });
    return tally;
  }

  const { controls, experiment, reveal, pool } = repeated(
    "nine",
    text.run,
    { once, clear, show },
    { dice: "d20" },
  );
  const riders = Object.fromEntries(figures.goes.map(({ rider }) => [rider, rider]));
  const riderChoice = choices(text.rider, riders, String(USUAL_RIDER), (chosen) => {
    goes = figures.goes.filter(({ rider }) => rider === Number(chosen));
    experiment.moveTo(experiment.now());
  });
  return {
    words: text.words(figures),
    picture: onFelt(
      captioned(text.total(below.total), cards([5, below.total - 5])),
      captioned(text.total(doubled.total), cards([5, doubled.total - 5])),
    ),
    controls: [riderChoice, controls],
    experiment,
    pool,
    figure: gains.element,
    reveal(isShown) {
      const usual = riderChoice.querySelector(`[value="${USUAL_RIDER}"]`);
      // The explanation is of the usual rider, so the chart beside it has to be too.
      if (isShown && usual instanceof HTMLInputElement && !usual.checked) {
        usual.checked = true;
        usual.dispatchEvent(new Event("change"));
      }
      reveal(isShown);
    },
  };
}
