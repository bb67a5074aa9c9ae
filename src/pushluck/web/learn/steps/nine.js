/** The card game: why a total of 9 is worth so much more than 8. */

import { chart } from "../../charts/frame.js";
import { drawPlot, point } from "../../charts/plot.js";
import { choices } from "../../lib/controls.js";
import { range } from "../../lib/dom.js";
import { figure, percent } from "../../lib/format.js";
import { t, tn } from "../../lib/words.js";
import { createRepeated, experimentKey, pick, revealing } from "../experiment.js";
import { cardRules, goesAroundDoubling, USUAL_RIDER } from "../figures.js";
import { captioned, cards, onFelt } from "./pictures.js";

/** @param {import("../screen.js").Context} context @returns {import("../step.js").Content} */
export function nine({ figures }) {
  const faces = range(1, figures.die_sides);
  const [below, doubled] = goesAroundDoubling(figures);
  let rider = USUAL_RIDER;

  /** Each total's go with this rider, and what it has gained on average. @param {number} card */
  function gainsWith(card) {
    const { points, played } = runs.counts();
    const goes = figures.goes.map((go, at) => ({ ...go, tried: points[at] / played }));
    return { goes: goes.filter((go) => go.rider === card), played };
  }

  /** @param {number} card @returns {string} */
  function tally(card) {
    const { goes, played } = gainsWith(card);
    const gains = goes
      .filter(({ total }) => total === below.total || total === doubled.total)
      .map(({ total, tried }) => t("{gain} at {total}", { gain: figure(tried, 1), total }));
    return played
      ? tn("After {count} go: {gains}.", "After {count} goes: {gains}.", played, { gains })
      : t("No goes yet.");
  }

  const runs = createRepeated("nine", {
    legend: t("How many goes each?"),
    describe: (size) => t("Go {size} times at each total", { size }),
    dice: "d20",
    empty: () => ({ points: figures.goes.map(() => 0), played: 0 }),
    once(counts, chance) {
      counts.played += 1;
      for (const [at, { need, pays, miss_points }] of figures.goes.entries())
        counts.points[at] += pick(faces, chance()) >= need ? pays : -miss_points;
    },
    tally: () => tally(rider),
  });

  /** The explanation is of the usual rider, so the chart beside it has to be too. @param {boolean} isRevealed */
  function gains(isRevealed) {
    const card = isRevealed ? USUAL_RIDER : rider;
    const { goes, played } = gainsWith(card);
    const totals = goes.map(({ total }) => total);
    const bars = played ? goes.map(({ total, tried }) => point(total, tried)) : [];
    const heights = [...bars.map(([, gain]) => gain), ...goes.map(({ gain }) => gain)];
    const rows = goes.map(({ total, need, pays, tried, gain }) => [
      total,
      need,
      pays,
      played ? figure(tried, 1) : "",
      figure(gain, 1),
    ]);
    const [min, max] = [totals[0] - 0.6, totals[totals.length - 1] + 0.5];
    return chart(t("Points gained in an average go"), {
      summary: tally(card),
      table: revealing({ head: [t("Total"), t("Need"), t("Pays"), t("We got")], rows }, isRevealed),
      key: experimentKey(isRevealed),
      draw: (size) =>
        drawPlot(size, {
          across: { min, max, ticks: totals, label: t("Total before the rider") },
          up: { min: Math.min(-4, ...heights), max: Math.max(8, ...heights) },
          bars,
          exact: isRevealed ? goes.map(({ total, gain }) => point(total, gain)) : [],
          guide: doubled.total - 0.5,
        }),
    });
  }

  const riders = Object.fromEntries(figures.goes.map((go) => [go.rider, go.rider]));
  const pickRider = (/** @type {string} */ chosen) => {
    rider = Number(chosen);
  };
  const sums = [below, doubled].map(({ total, hits, pays, gain }) =>
    t("A total of {total} has a {chance} chance to win {pays}. On average you gain {gain}.", {
      total,
      chance: percent(hits / faces.length, 0),
      pays,
      gain: figure(gain, 1),
    }),
  );
  return {
    ...runs,
    setting: cardRules(figures),
    facts: { rider: below.rider, below: below.total, doubled: doubled.total },
    answer: doubled.gain > below.gain ? 2 : 0,
    task: t("Go for it at every total. A miss counts against you."),
    why: [
      ...sums,
      t(
        "The roll is only a little harder, but the prize doubles. So think twice before you hand over a total of {total}!",
        { total: doubled.total },
      ),
    ],
    picture: () =>
      onFelt(
        [below, doubled].map(({ total }) =>
          captioned(t("Total {total}", { total }), cards([5, total - 5])),
        ),
      ),
    controls: () => [choices(t("The rider"), riders, String(rider), pickRider), ...runs.controls()],
    figure: gains,
  };
}
