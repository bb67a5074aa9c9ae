/** The grid of every outcome, and the share of doubles as it settles. */

import { drawPlot, point } from "../../charts/plot.js";
import { die } from "../../games/dice/pieces.js";
import { h, spoken, table } from "../../lib/dom.js";
import { figure, percent } from "../../lib/format.js";
import { doubles as text } from "../../text/learn-rolls.js";
import { keptChart } from "../by-hand.js";
import { experimentKey, pick, RUN_SIZES, repeated } from "../experiment.js";
import { dice, onPaper } from "./pictures.js";

/** @import { Figures, RollOutcome } from "../../payloads.js" */

// The line gets a new corner each time the rolls have grown by this much.
const GROWTH = 1.02;

/** @param {Figures} figures @returns {import("../step.js").Content} */
export function doubles(figures) {
  const { outcomes, bust_chance } = figures;
  const settling = keptChart(text.chart);
  const grid = outcomeGrid(outcomes);
  /** @type {Map<RollOutcome, number>} */
  const counts = new Map();
  /** @type {[rolls: number, busts: number][]} */
  let history = [];
  let [rolls, busts] = [0, 0];

  /** @param {import("../experiment.js").Random} random */
  function once(random) {
    const outcome = pick(outcomes, random);
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    rolls += 1;
    busts += Number(outcome.bust);
    const isCorner = rolls >= (history.at(-1)?.[0] ?? 0) * GROWTH || RUN_SIZES.includes(rolls);
    if (isCorner) history.push([rolls, busts]);
  }

  function clear() {
    counts.clear();
    [history, rolls, busts] = [[], 0, 0];
  }

  /** @param {boolean} isRevealed */
  function show(isRevealed) {
    /** @type {typeof history} */
    const past = rolls ? [...history.filter(([at]) => at < rolls), [rolls, busts]] : [];
    const trace = past.map(([at, found]) => point(at, found / at));
    const max = Math.max(...RUN_SIZES, rolls);
    const highest = Math.max(0.5, ...trace.map(([, share]) => share));
    const rows = past
      .filter(([at]) => at === rolls || RUN_SIZES.includes(at))
      .map(([at, found]) => [figure(at), figure(found), percent(found / at)]);
    const level = bust_chance.value;
    const note = { at: point(max, level + 0.02), words: text.level(figures), look: "end" };
    grid.show(counts, isRevealed);
    settling.show({
      summary: text.tally(busts, rolls),
      table: { head: text.head, rows },
      key: experimentKey(isRevealed),
      draw: (size) =>
        drawPlot(size, {
          across: { min: 1, max, log: true, label: text.head[0] },
          up: { min: 0, max: highest, format: (share) => percent(share, 0) },
          trace,
          dots: trace.slice(-1),
          exact: isRevealed ? [point(1, level), point(max, level)] : [],
          notes: isRevealed ? [note] : [],
        }),
    });
    return text.tally(busts, rolls);
  }

  return {
    words: text.words(figures),
    picture: onPaper(dice([4, 4])),
    ...repeated("doubles", text.run, { once, clear, show }, { dice: "roll" }),
    figure: [grid.element, settling.element],
  };
}

/** @param {RollOutcome[]} outcomes */
function outcomeGrid(outcomes) {
  const faces = [...new Set(outcomes.map((outcome) => outcome.faces[0]))];
  const cells = new Map(outcomes.map((each) => [each, h("td", { class: [each.bust && "bust"] })]));
  const rows = faces.map((face) => [
    die(face),
    ...outcomes.filter((each) => each.faces[0] === face).map((each) => cells.get(each)),
  ]);
  const caption = h("caption");
  return {
    element: table(
      { class: "outcomes" },
      [h("td"), ...faces.map((face) => die(face))],
      rows,
      caption,
    ),
    /** @param {Map<RollOutcome, number>} counts @param {boolean} asPoints */
    show(counts, asPoints) {
      caption.textContent = asPoints ? text.gridOfPoints : text.gridOfCounts;
      for (const [outcome, cell] of cells) {
        const points = outcome.bust ? "✕" : String(outcome.sum);
        const count = counts.has(outcome) ? String(counts.get(outcome)) : "";
        cell.replaceChildren(asPoints ? points : count, outcome.bust ? spoken(text.double) : "");
        cell.classList.toggle("long", !asPoints && count.length > 3);
      }
    },
  };
}
