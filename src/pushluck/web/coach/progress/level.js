/** A player's level, and how it has moved, on a scale that has the bots marked on it. */

import { chart } from "../../charts/frame.js";
import { drawPlot, point } from "../../charts/plot.js";
import { h, range } from "../../lib/dom.js";
import { t, tn } from "../../lib/words.js";
import { BOTS } from "../../play/ladder.js";

/** @import { Career, Level } from "../../payloads.js" */

/** @type {Record<string, string>} */
const HEADLINES = {
  beginner: t("You are working up to Easy"),
  easy: t("You play like Easy"),
  medium: t("You play like Medium"),
  hard: t("You play like Hard"),
  perfect: t("You play like Perfect"),
};
const MARKS = Object.values(BOTS).map(({ level }) => level);
const LEAST_COLUMNS = 8;

/** @param {Career} career @param {number} games How many it is from. */
export function levelPanel({ level, games_needed: needed }, games) {
  const content = level
    ? [
        h("h2", {}, HEADLINES[level.name]),
        h(
          "small",
          {},
          t("By your moves in your last {games} games, whoever won.", { games: level.games }),
        ),
        levelChart(level, games),
      ]
    : [
        h("h2", { class: "subheading" }, t("Your level")),
        h(
          "p",
          {},
          tn(
            "Too soon to tell. Play {count} more game.",
            "Too soon to tell. Play {count} more games.",
            needed,
          ),
        ),
      ];
  return h("section", { class: "level panel stack tight" }, content);
}

/** @param {Level} level @param {number} games */
function levelChart({ name, places, thumb }, games) {
  const first = games - places.length + 1;
  const last = Math.max(first + LEAST_COLUMNS - 1, games);
  const stride = Math.ceil((last - first + 1) / LEAST_COLUMNS);
  const dots = places.map((place, at) => point(first + at, place));
  const plot = {
    across: {
      min: first - 0.5,
      max: last + 0.5,
      ticks: range(first, games).filter((number) => (games - number) % stride === 0),
      label: t("Games played"),
    },
    up: {
      min: Math.min(0, ...places) - 0.3,
      max: 3.2,
      ticks: [...MARKS.keys()],
      format: (/** @type {number} */ mark) => MARKS[mark],
    },
    trace: dots,
    dots,
    exact: [point(first - 0.5, thumb), point(last + 0.5, thumb)],
  };
  const rows = dots.map(([number, place]) => [number, MARKS[Math.round(place)] ?? t("Below Easy")]);
  return chart(t("Your level"), {
    summary: HEADLINES[name],
    table: { head: [t("Games played"), t("Your level")], rows },
    key: [
      ["dot", t("You")],
      ["exact", t("Rules of thumb")],
    ],
    draw: (size) => drawPlot(size, plot),
  });
}
