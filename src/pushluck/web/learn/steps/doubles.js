/** The grid of every outcome, and the share of doubles as it settles. */

import { chart } from "../../charts/frame.js";
import { drawPlot, point } from "../../charts/plot.js";
import { die } from "../../games/dice/pieces.js";
import { h, spoken, table } from "../../lib/dom.js";
import { figure, percent } from "../../lib/format.js";
import { t, tn } from "../../lib/words.js";
import { createRepeated, experimentKey, RUN_SIZES } from "../experiment.js";
import { oneIn } from "../figures.js";
import { dice, onPaper } from "./pictures.js";
import { GUESSES } from "./questions.js";

/** @import { Figures } from "../../payloads.js" */
/** `history` has the rolls and the doubles so far, at each corner of the line.
 * @typedef {{each: number[], rolls: number, busts: number, history: number[][]}} Counts */

// The line gets a new corner each time the rolls have grown by this much.
const GROWTH = 1.02;

/** @param {import("../screen.js").Context} context @returns {import("../step.js").Content} */
export function doubles({ figures }) {
  const { outcomes, busts, bust_chance, largest_roll: most } = figures;
  const runs = createRepeated("doubles", {
    legend: t("How many rolls?"),
    describe: (size) => t("Roll {size} times", { size }),
    dice: "roll",
    /** @returns {Counts} */
    empty: () => ({ each: outcomes.map(() => 0), rolls: 0, busts: 0, history: [] }),
    once(counts, chance) {
      const at = Math.floor(chance()() * outcomes.length);
      counts.each[at] += 1;
      counts.rolls += 1;
      counts.busts += Number(outcomes[at].bust);
      const { rolls, history } = counts;
      if (rolls >= (history.at(-1)?.[0] ?? 0) * GROWTH || RUN_SIZES.includes(rolls))
        history.push([rolls, counts.busts]);
    },
    tally,
  });
  return {
    ...runs,
    setting: t(
      "In Push Your Luck you roll two dice as often as you dare, and add up the points on scrap paper. But a double wipes out your scrap!",
    ),
    answer: GUESSES.doubles.indexOf(bust_chance.bottom),
    task: t("Each square is one way for the dice to land. Roll them, and watch the doubles."),
    why: [
      t("Two dice can land in {ways} ways, and {busts} of them are doubles. That is {chance}.", {
        ways: outcomes.length,
        busts,
        chance: oneIn(bust_chance),
      }),
      t("A few rolls can be far off. Thousands of rolls settle close to it."),
      t("The most that a roll can add is {most}. Two sixes are a double!", { most }),
    ],
    picture: () => onPaper(dice([4, 4])),
    figure(isRevealed) {
      const counts = runs.counts();
      return [grid(figures, counts, isRevealed), settling(figures, counts, isRevealed)];
    },
  };
}

/** @param {Counts} counts */
function tally({ rolls, busts }) {
  if (!rolls) return t("No rolls yet.");
  const blanks = {
    rolls: tn("{count} roll", "{count} rolls", rolls),
    share: percent(busts / rolls),
  };
  return tn(
    "{count} double in {rolls}. That is {share}.",
    "{count} doubles in {rolls}. That is {share}.",
    busts,
    blanks,
  );
}

/** @param {Figures} figures @param {Counts} counts @param {boolean} isRevealed */
function settling({ bust_chance }, counts, isRevealed) {
  const { rolls, busts, history } = counts;
  const past = rolls ? [...history.filter(([at]) => at < rolls), [rolls, busts]] : [];
  const trace = past.map(([at, found]) => point(at, found / at));
  const max = Math.max(...RUN_SIZES, rolls);
  const highest = Math.max(0.5, ...trace.map(([, share]) => share));
  const rows = past
    .filter(([at]) => at === rolls || RUN_SIZES.includes(at))
    .map(([at, found]) => [figure(at), figure(found), percent(found / at)]);
  const level = bust_chance.value;
  const words = t("{chance} is {share}", { chance: oneIn(bust_chance), share: percent(level) });
  return chart(t("Doubles so far"), {
    summary: tally(counts),
    table: { head: [t("Rolls"), t("Doubles"), t("Share of rolls")], rows },
    key: experimentKey(isRevealed),
    draw: (size) =>
      drawPlot(size, {
        across: { min: 1, max, log: true, label: t("Rolls") },
        up: { min: 0, max: highest, format: (share) => percent(share, 0) },
        trace,
        dots: trace.slice(-1),
        exact: isRevealed ? [point(1, level), point(max, level)] : [],
        notes: isRevealed ? [{ at: point(max, level + 0.02), words, look: "end" }] : [],
      }),
  });
}

/** @param {Figures} figures @param {Counts} counts @param {boolean} asPoints */
function grid({ outcomes }, { each }, asPoints) {
  const faces = [...new Set(outcomes.map((outcome) => outcome.faces[0]))];
  const cells = outcomes.map(({ bust, sum }, at) => {
    const shown = asPoints ? (bust ? "✕" : sum) : each[at] || "";
    return h(
      "td",
      { class: [bust && "bust", !asPoints && each[at] > 999 && "long"] },
      shown,
      bust && spoken(` ${t("double")}`),
    );
  });
  const rows = faces.map((face) => [
    die(face),
    ...cells.filter((_, at) => outcomes[at].faces[0] === face),
  ]);
  const caption = h(
    "caption",
    {},
    asPoints ? t("What each roll adds") : t("How often each came up"),
  );
  return table({ class: "outcomes" }, [h("td"), ...faces.map((face) => die(face))], rows, caption);
}
