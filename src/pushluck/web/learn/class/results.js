/** How the class game ended, beside what a fixed rule would have scored on the same rolls. */

import { drawDotPlot } from "../../charts/dot-plot.js";
import { button, download } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { said } from "../../lib/words.js";
import { MOST_NAMED, text } from "../../text/learn-class.js";
import { keptChart } from "../by-hand.js";
import { currentClass } from "../classes.js";
import { shortNames } from "../names.js";
import { toCsv } from "./csv.js";
import { luckiestRule, playOut, ruleScore, standings } from "./game.js";
import { openPupils } from "./pupil-list.js";

const PLACES_SHOWN = [1, 2, 3];

/**
 * @param {import("./game.js").ClassGame} game
 * @param {import("../../payloads.js").Figures} figures
 * @param {import("./screen.js").Actions} actions
 */
export function classResults(game, { outcomes, best_stop }, actions) {
  const rounds = playOut(game, outcomes);
  const lines = standings(game.names, rounds);
  const scores = lines.map(({ total }) => total);
  const steady = ruleScore(rounds, best_stop);
  const luckiest = luckiestRule(rounds);
  const didBetter = luckiest !== null && luckiest.score > steady.score;

  const benchmarks = [{ score: steady.score, words: text.rule(steady), look: "exact" }];
  if (didBetter) {
    benchmarks.unshift({ score: luckiest.score, words: text.rule(luckiest), look: "dashed" });
  }
  const plot = keptChart(text.chart);
  plot.show({
    summary: text.spread(scores),
    table: { head: text.head, rows: lines.map(({ name, total, place }) => [name, total, place]) },
    key: [["dot", text.onePupil]],
    draw: (size) => drawDotPlot(size, text.head[1], scores, benchmarks),
  });

  const short = standings(shortNames(game.names), rounds);
  const leaders = PLACES_SHOWN.map((place) => short.filter((line) => line.place === place));
  const winners = leaders[0].map(({ name }) => name);
  const isCrowd = winners.length > MOST_NAMED && scores[0] > 0;
  const beatIt = scores.filter((score) => score > steady.score).length;
  return h(
    "div",
    { class: "class-results stack" },
    h(
      "div",
      { class: "winners" },
      h("h1", {}, text.winners(winners, scores[0] ?? 0)),
      isCrowd && h("p", {}, said(winners)),
    ),
    h(
      "div",
      { class: "step-words column" },
      h("ol", { class: "leaders" }, leaders.filter((level) => level.length).map(leader)),
      h("p", {}, text.steady(steady, beatIt)),
      h("p", {}, didBetter ? text.luckiest(luckiest) : text.noneBetter),
      h(
        "div",
        { class: "row" },
        button([icon("download"), text.saveCsv], () => saveGame(game, outcomes), {
          look: "primary",
        }),
        button(text.newGame, actions.newGame),
        actions.onward("quiet"),
        button(text.pupils, openPupils, { look: "quiet" }),
        button(text.mend, actions.mend, { look: "quiet" }),
        button([icon("undo"), text.undo], actions.undo, { look: "quiet" }),
      ),
    ),
    h("div", { class: "step-stage column panel" }, plot.element),
  );
}

/** An earlier release kept no date, so its games have today's.
 * @param {import("./game.js").ClassGame} game */
export function dateOf({ began = Date.now() }) {
  return new Date(began - new Date(began).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {import("./game.js").ClassGame} game @param {import("../../payloads.js").RollOutcome[]} outcomes */
export function saveGame(game, outcomes) {
  const [rounds, about] = [playOut(game, outcomes), [currentClass().name, dateOf(game)]];
  const [name, total, place] = text.head;
  const head = [name, ...rounds.map((_, at) => text.roundColumn(at + 1)), total, place];
  const lines = standings(game.names, rounds);
  const rows = lines.map((line) => [line.name, ...line.points, line.total, line.place, ...about]);
  const csv = toCsv([[...head, ...text.aboutColumns], ...rows], navigator.language);
  download(`${about.join(" ")}.csv`, csv, "text/csv;charset=utf-8");
}

/** @param {{name: string, total: number, place: number}[]} level All in one place. */
function leader(level) {
  const [{ total, place }] = level;
  const medal = h("b", { class: "step-number" }, place);
  return h(
    "li",
    {},
    medal,
    h("bdi", {}, text.who(level.map(({ name }) => name))),
    h("b", {}, total),
  );
}
