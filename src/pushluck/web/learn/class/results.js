/** How the class game ended, beside what a fixed rule would have scored on the same rolls. */

import { drawDotPlot } from "../../charts/dot-plot.js";
import { chart } from "../../charts/frame.js";
import { button, download } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { said, t, tn } from "../../lib/words.js";
import { className, record } from "../classes.js";
import { shortNames } from "../names.js";
import { luckiestRule, playing, playOut, ruleScore, standings } from "../record/game.js";
import { nameOf } from "../record/pupils.js";
import { fixTap, newGameButton, onwardButton, undoOwn } from "./actions.js";
import { toCsv } from "./csv.js";
import { openPupils } from "./pupil-list.js";

/** @import { ClassGame, PastGame } from "../record/game.js" */

const PLACES_SHOWN = [1, 2, 3];
/** In one line. More winners than this are listed under it. */
const MOST_NAMED = 4;

/** @param {ClassGame} game @param {import("../../payloads.js").Figures} figures */
export function results(game, { best_stop }) {
  const [rounds, pupils] = [playOut(game), playing(record().pupils)];
  const lines = standings(pupils, rounds);
  const scores = lines.map(({ total }) => total);
  const [steady, luckiest] = [ruleScore(rounds, best_stop), luckiestRule(rounds)];
  const better = luckiest && luckiest.score > steady.score ? luckiest : null;
  const benchmarks = [...(better ? [better] : []), steady].map((rule) => ({
    score: rule.score,
    words: t("Stop at {stop}: {score}", rule),
    look: rule === steady ? "exact" : "dashed",
  }));
  const spread = { low: Math.min(...scores), high: Math.max(...scores) };
  const plot = chart(t("Everyone’s score"), {
    summary: tn(
      "{count} score, from {low} to {high}.",
      "{count} scores, from {low} to {high}.",
      scores.length,
      spread,
    ),
    table: {
      head: [t("Name"), t("Score"), t("Place")],
      rows: lines.map(({ pupil, total, place }) => [nameOf(pupil), total, place]),
    },
    key: [["dot", t("One pupil")]],
    draw: (size) => drawDotPlot(size, t("Score"), scores, benchmarks),
  });

  const labels = shortNames(pupils.map(nameOf));
  const leaders = PLACES_SHOWN.flatMap((place) => {
    const level = lines.filter((line) => line.place === place);
    const names = level.map(({ pupil }) => labels[pupils.indexOf(pupil)]);
    const who =
      names.length > MOST_NAMED ? tn("{count} pupil", "{count} pupils", names.length) : said(names);
    return level.length ? { place, names, who, score: level[0].total } : [];
  });
  const [{ names = [], who = "", score = 0 } = {}] = leaders;
  const rows = leaders.map((each) =>
    h(
      "li",
      { class: "row" },
      h("b", { class: "step-number" }, each.place),
      h("bdi", { class: "grow" }, each.who),
      h("b", {}, each.score),
    ),
  );
  const beatIt = scores.filter((each) => each > steady.score).length;
  const save = () => saveGame({ ...game, pupils });
  return h(
    "div",
    { class: "class-results stack" },
    h(
      "div",
      { class: "winners" },
      h(
        "h1",
        {},
        score
          ? tn("{who} wins with {score}!", "{who} win with {score}!", names.length, { who, score })
          : t("Nobody banked a point!"),
      ),
      score > 0 && names.length > MOST_NAMED && h("p", {}, said(names)),
    ),
    h(
      "div",
      { class: "step-words stack" },
      h("ol", { class: "leaders" }, rows),
      h(
        "p",
        {},
        t(
          "In the long run, “stop at {stop}” scores most. On these rolls it would have scored {score}.",
          steady,
        ),
        " ",
        h("br"),
        beatIt
          ? tn("{count} pupil beat it.", "{count} pupils beat it.", beatIt)
          : t("Nobody beat it."),
      ),
      h(
        "p",
        {},
        better
          ? t(
              "Looking back, “stop at {stop}” suited these rolls best, with {score}. Would it win again?",
              better,
            )
          : t("Even looking back, no other rule would have scored more."),
      ),
      h(
        "div",
        { class: "row" },
        button([icon("download"), t("Save for Excel (CSV)")], save, { look: "primary" }),
        newGameButton(game),
        onwardButton("quiet"),
        button(t("Pupils"), openPupils, { look: "quiet" }),
        button(t("Fix a tap"), fixTap, { look: "quiet" }),
        undoOwn(game, "quiet"),
      ),
    ),
    h("div", { class: "step-stage stack panel" }, plot),
  );
}

/** An earlier release kept no date, so its games have today's. @param {ClassGame} game */
export function dateOf({ began }) {
  const date = new Date(began || Date.now());
  return new Date(Number(date) - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {PastGame} game */
export function saveGame(game) {
  const [rounds, about] = [playOut(game), [className(record()), dateOf(game)]];
  const columns = rounds.map((_, at) => t("Round {number}", { number: at + 1 }));
  const head = [t("Name"), ...columns, t("Score"), t("Place"), t("Class"), t("Date")];
  const rows = standings(game.pupils, rounds).map(({ pupil, points, total, place }) => [
    nameOf(pupil),
    ...points,
    total,
    place,
    ...about,
  ]);
  download(
    `${about.join(" ")}.csv`,
    toCsv([head, ...rows], navigator.language),
    "text/csv;charset=utf-8",
  );
}
