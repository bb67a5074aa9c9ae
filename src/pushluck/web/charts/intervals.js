/** Shares of games won, each with the range that its true share probably lies in. */

import { svg } from "../lib/dom.js";
import { labelled, percent, shortened } from "../lib/format.js";
import { t } from "../lib/words.js";
import { axes, label, line } from "./axes.js";

/** @typedef {{name: string, wins: number, games: number, exact?: number}} Result */

export const Z_95 = 1.959964;
const NARROW = 24;

/** Wilson's 95% interval, which stays honest for few games. @param {Result} result */
export function interval({ wins, games }, z = Z_95) {
  const square = z ** 2;
  const middle = (wins + square / 2) / (games + square);
  const reach = (z * Math.sqrt((wins * (games - wins)) / games + square / 4)) / (games + square);
  return { low: Math.max(0, middle - reach), high: Math.min(1, middle + reach) };
}

/** @param {Result[]} results @returns {import("./frame.js").Drawing} */
export function intervals(results) {
  const rows = results.map((result) => {
    const { name, wins, games, exact } = result;
    const { low, high } = interval(result);
    const tried = games
      ? [
          t("{wins} of {games}", { wins, games }),
          t("{low} to {high}", { low: percent(low), high: percent(high) }),
        ]
      : ["", ""];
    return [name, ...tried, ...(exact === undefined ? [] : [percent(exact)])];
  });
  /** @type {[string, string][]} */
  const key = [
    ["dot", results[0].games ? t("Won, of {games}", { games: results[0].games }) : t("Games won")],
    ["range", t("Likely range (95%)")],
  ];
  const head = [t("Who"), t("Games won"), t("Likely range (95%)")];
  if (results[0].exact !== undefined) {
    key.push(["exact upright", t("Exact answer")]);
    head.push(t("Exact answer"));
  }
  return {
    summary: results.map((result) => labelled(result.name, outcomeOf(result))).join(". "),
    table: { head, rows },
    key,
    draw: (size) => drawIntervals(size, results),
  };
}

/** @param {import("./frame.js").Size} size @param {Result[]} results */
function drawIntervals(size, results) {
  const { em } = size;
  const ticks = size.width < NARROW * em ? [0, 0.5, 1] : [0, 0.25, 0.5, 0.75, 1];
  const across = { min: 0, max: 1, ticks, format: (/** @type {number} */ at) => percent(at, 0) };
  // In low rows the name goes beside its bar. Above it, it could be taken for another bar's.
  const isBeside = size.height / results.length < 3 * em;
  const inset = isBeside ? 0.42 * size.width : 0;
  const { x, box, marks } = axes(size, across, null, inset);
  const left = isBeside ? 0 : box.left;
  const width = box.right - left;
  const step = (box.bottom - box.top) / results.length;
  const height = Math.min(0.9 * step, 6 * em);
  // On a phone, the result goes on a line of its own, under the name.
  const drop = width < NARROW * em ? 1.2 * em : 0;
  const thickness = Math.min(1.8 * em, 0.8 * (isBeside ? height : height - drop - 1.25 * em));

  /** @param {Result} result @param {number} index */
  function row(result, index) {
    const top = box.top + step * (index + 0.5) - height / 2;
    const spare = height - drop - 1.1 * em - thickness;
    const y = isBeside ? top + height / 2 : top + height - spare / 3 - thickness / 2;
    const baseline = isBeside ? y + 0.35 * em : top + spare / 3 + 0.9 * em;
    const share = result.games
      ? percent(result.wins / result.games, result.games > 100 ? 1 : 0)
      : "";
    const outcome = isBeside ? share : outcomeOf(result);
    const [end, isUnder] = [isBeside ? box.left : box.right, drop && !isBeside];
    const room = (end - left) / (0.66 * em) - (isUnder ? 0 : outcome.length + 2);
    /** @type {SVGElement[]} */
    const parts = [
      svg("rect", { class: "chart-band", x: left, y: top, width, height, rx: 4 }),
      line("chart-line dashed", x(0.5), y - 0.6 * thickness, x(0.5), top + height),
      label("bold start", left + 0.3 * em, baseline, shortened(result.name, Math.max(6, room))),
      isUnder
        ? label("start", left + 0.3 * em, baseline + drop, outcome)
        : label("end", end - 0.3 * em, baseline, outcome),
    ];
    if (result.games) {
      const { low, high } = interval(result);
      const bar = { x: x(low), y: y - thickness / 2, width: x(high) - x(low), height: thickness };
      const dot = {
        cx: x(result.wins / result.games),
        cy: y,
        r: Math.min(thickness / 2, 0.4 * em),
      };
      parts.push(svg("rect", { class: "chart-range", ...bar }));
      parts.push(svg("circle", { class: "chart-dot", ...dot }));
    }
    if (result.exact !== undefined) {
      const [at, reach] = [x(result.exact), 0.6 * thickness];
      parts.push(line("chart-line exact", at, y - reach, at, y + reach));
    }
    return parts;
  }

  return [...marks, ...results.flatMap(row)];
}

/** @param {Result} result */
function outcomeOf({ wins, games, exact }) {
  const parts = [
    games ? t("won {share}", { share: percent(wins / games, games > 100 ? 1 : 0) }) : [],
    exact === undefined ? [] : t("exact {share}", { share: percent(exact) }),
  ];
  return parts.flat().join(", ") || t("no games yet");
}
