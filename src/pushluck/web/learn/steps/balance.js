/** Risk against gain, on a pair of scales. */

import { label } from "../../charts/axes.js";
import { chart } from "../../charts/frame.js";
import { slider } from "../../charts/slider.js";
import { svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { doneOn, keepDone } from "../classes.js";
import { tallyLine } from "../experiment.js";
import { dice, onPaper, written } from "./pictures.js";
import { GUESSES } from "./questions.js";

/** @import { Balance, Figures } from "../../payloads.js" */

const FIRST_SCRAP = 3;
const LOW_SCRAP = 20;
const TABLE_EVERY = 5;
const STEEPEST = 0.2;

/** @param {import("../screen.js").Context} context @returns {import("../step.js").Content} */
export function balance({ figures }) {
  const { balance: all, break_even: even, busts, outcomes, mean_safe_roll: mean } = figures;
  const { risk, gain } = all[FIRST_SCRAP];
  const facts = {
    ways: outcomes.length,
    safe: outcomes.length - busts,
    busts,
    mean,
    gain,
    risk,
    even,
    scrap: FIRST_SCRAP,
  };
  const tried = () => doneOn("balance", { value: FIRST_SCRAP }).value;
  const moveTo = (/** @type {number} */ value) => keepDone("balance", { value });
  const head = [t("Points on the scrap"), t("Risk"), t("Gain"), t("So")];
  const rows = all
    .filter(({ scrap }) => scrap && scrap % TABLE_EVERY === 0)
    .map((each) => [each.scrap, each.risk, each.gain, adviceOn(each)]);
  /** @param {Balance} weights */
  const tally = (weights) =>
    `${t("With {scrap} on the scrap, the risk is {risk} and the gain is {gain}.", weights)} ${t("{advice}!", { advice: adviceOn(weights) })}`;
  return {
    setting: t("One more roll may gain you a few points. But you risk everything on your scrap."),
    answer: GUESSES.balance.indexOf(even),
    task: t(
      "Imagine all {ways} ways to roll, once each. Move the slider. Where do the scales tip?",
      facts,
    ),
    why: [
      t("The {safe} safe rolls add {mean} each, on average. That is {gain} in all.", facts),
      t("The {busts} doubles each lose your scrap, and {busts} × {even} is {gain} too.", facts),
      t("With {scrap} on the scrap you risk only {risk} to gain {gain}. Roll!", facts),
    ],
    picture: () => onPaper(written(t("Scrap"), "7+9+5"), dice([0, 0])),
    stops: () => [FIRST_SCRAP, LOW_SCRAP, even, 2 * even],
    moveTo,
    controls: () => [
      slider(head[0], { min: FIRST_SCRAP, max: all.length - 1, value: tried() }, moveTo),
      tallyLine(tally(all[tried()])),
    ],
    figure(isRevealed) {
      const weights = all[isRevealed ? even : tried()];
      return chart(t("Points lost and gained in {ways} rolls", facts), {
        summary: tally(weights),
        table: { head, rows },
        draw: (size) => drawScales(size, weights, figures),
      });
    },
  };
}

/** @param {Balance} weights */
function adviceOn({ risk, gain }) {
  if (risk === gain) return t("Balanced");
  return risk < gain ? t("Roll") : t("Stop");
}

/** @param {import("../../charts/frame.js").Size} size @param {Balance} weights @param {Figures} figures */
function drawScales({ width, height, em }, weights, figures) {
  const { risk, gain, scrap } = weights;
  const { busts, outcomes, mean_safe_roll: mean } = figures;
  const [middle, floor] = [width / 2, height - 3 * em];
  const [arm, pivot] = [Math.min(0.28 * width, 0.6 * floor), 0.78 * floor];
  // The root makes even one point of difference plain to see.
  const tilt = STEEPEST * Math.sign(gain - risk) * Math.sqrt(Math.abs(gain - risk) / gain);
  const post = 0.14 * arm;
  const heaviest = figures.balance[figures.balance.length - 1].risk;

  /** @param {-1 | 1} side @param {number} weight @param {string} look @param {string[]} words */
  function pan(side, weight, look, [title, sum]) {
    const [x, y] = [middle + side * arm, pivot + side * arm * tilt - post];
    const tall = (weight / heaviest) * (pivot - post - 3 * em);
    return [
      svg("rect", {
        class: look,
        x: x - 0.4 * arm,
        y: y - tall,
        width: 0.8 * arm,
        height: tall,
        rx: 4,
      }),
      svg("path", {
        class: "scales-pan",
        d: `M${x - 0.5 * arm} ${y}h${arm}M${x} ${y}v${post}`,
      }),
      label("scales-weight", x, y - tall - 0.5 * em, String(weight)),
      label("strong", x, floor + 1.3 * em, title),
      label("soft", x, floor + 2.6 * em, sum),
    ];
  }

  const beam = `M${middle - arm} ${pivot - arm * tilt}L${middle + arm} ${pivot + arm * tilt}`;
  return [
    svg("path", {
      class: "scales-stand",
      d: `M${middle} ${pivot}L${middle + 0.22 * arm} ${floor}h${-0.44 * arm}z`,
    }),
    svg("path", { class: "scales-pan", d: beam }),
    ...pan(-1, risk, "scales-risk", [t("Risk"), t("{busts} doubles × {scrap}", { busts, scrap })]),
    ...pan(1, gain, "scales-gain", [
      t("Gain"),
      t("{safe} safe rolls × {mean}", { safe: outcomes.length - busts, mean }),
    ]),
    label("chart-word", middle, 1.5 * em, adviceOn(weights)),
  ];
}
