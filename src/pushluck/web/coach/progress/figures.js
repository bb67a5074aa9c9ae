/** One player's progress: the chance given up in each game, and the habit that costs most. */

import { chart } from "../../charts/frame.js";
import { drawPlot, point } from "../../charts/plot.js";
import { host } from "../../host.js";
import { link, linkButton } from "../../lib/controls.js";
import { h, range, withElements } from "../../lib/dom.js";
import { percent, when } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { labelOf } from "../../lib/players.js";
import { t, tn } from "../../lib/words.js";
import { createAnswer } from "../waiting.js";

/** @import { PlayerHabits } from "../../payloads.js" */
/** @typedef {import("./games.js").Result & {grading: PlayerHabits}} Judged */

const RECENT = 5;
const LEAST_COLUMNS = 8;

/** Returns their view. @param {Judged[]} results At least one, oldest first. @param {string} game */
export function createFigures(results, game) {
  const habit = findHabit(results);
  const losses = results.map(({ grading }) => grading.given_up);
  const [recent, before] = [losses.slice(-RECENT), losses.slice(0, -RECENT)].map((some) =>
    percent(mean(some)),
  );
  const trend =
    losses.length > RECENT && t("Last five: {recent}. Before that: {before}.", { recent, before });
  const headline = () => {
    const share = h("b", { class: "figure" }, percent(mean(losses)));
    return h(
      "p",
      { class: "progress-figure" },
      withElements(givenUp(losses.length), { share }),
      " ",
      trend,
    );
  };
  return () =>
    h(
      "div",
      { class: "progress split" },
      h("div", { class: "panel stack" }, headline(), lossChart(losses)),
      h("div", { class: "stack" }, habitPanel(habit(), game), latestGames(results)),
    );
}

/** @param {number[]} losses */
function lossChart(losses) {
  const columns = Math.max(LEAST_COLUMNS, losses.length);
  const stride = columns > 10 ? 5 * Math.ceil(columns / 40) : 1;
  const ticks = range(1, losses.length).filter((number) => number % stride === 0);
  const plot = {
    across: { min: 0.5, max: columns + 0.5, ticks, label: t("Game, oldest first") },
    up: {
      min: 0,
      max: Math.max(10, 105 * Math.max(...losses)),
      format: (/** @type {number} */ size) => percent(size / 100, 0),
    },
    bars: losses.map((loss, at) => point(at + 1, 100 * loss)),
    exact: range(RECENT, losses.length).map((end) =>
      point(end, 100 * mean(losses.slice(end - RECENT, end))),
    ),
  };
  /** @type {[string, string][]} */
  const key = [
    ["", t("each game")],
    ["exact", t("average of the last five")],
  ];
  return chart(t("Chance given up in each game"), {
    summary: givenUp(losses.length, { share: percent(mean(losses)) }),
    table: {
      head: [t("Game"), t("Chance given up")],
      rows: losses.map((loss, at) => [at + 1, percent(loss)]),
    },
    key: losses.length > RECENT ? key : [],
    draw: (size) => drawPlot(size, plot),
  });
}

/** Returns the view of what is found. @param {Judged[]} results */
function findHabit(results) {
  const games = results.map(({ grading }) =>
    Object.fromEntries(
      grading.habits.map(({ name, loss, times }) => [name, [Math.round(loss * 1e6), times]]),
    ),
  );
  const slips = results.flatMap(({ grading }) => grading.habits);
  return createAnswer(host.call("main_habit", { games }), ({ habit, too_soon: isTooSoon }) => {
    if (!habit)
      return h(
        "p",
        {},
        isTooSoon
          ? t("It takes more than one game to tell.")
          : t("None so far: no kind of mistake keeps coming back."),
      );
    const sentence = slips.find(({ name }) => name === habit.name)?.sentence;
    const { times, games: count } = habit;
    const cost = t("You did it {times} times in {count} games. That costs {share} a game.", {
      times,
      count,
      share: percent(habit.cost),
    });
    return [h("p", { class: "habit figure" }, h("b", {}, sentence)), h("p", {}, cost)];
  });
}

/** @param {import("../../lib/dom.js").Child} finding @param {string} game */
function habitPanel(finding, game) {
  return h(
    "section",
    { class: "habit-panel panel stack tight" },
    h("h2", { class: "subheading" }, t("Main habit")),
    h("div", { class: "stack tight" }, finding),
    linkButton(t("Practise"), `practice/${game}`, { look: "primary" }),
  );
}

/** @param {Judged[]} results */
function latestGames(results) {
  const rows = results.slice(-RECENT).map(({ room, seat, grading }) => {
    const about = `${when(room.updated)} · ${t("gave up {loss}", { loss: percent(grading.given_up) })}`;
    const label = h(
      "span",
      { class: "grow column" },
      t("Against {opponent}", { opponent: labelOf(room, room.names[1 - seat]) }),
      h("small", {}, about),
    );
    return h(
      "li",
      {},
      link([label, icon("next")], `review/${room.id}?side=${seat}`, { class: "row" }),
    );
  });
  return h(
    "section",
    { class: "latest" },
    h("h2", { class: "subheading" }, t("Latest games")),
    h("ul", { class: "latest-games" }, rows.reverse()),
  );
}

/** @param {number[]} numbers */
function mean(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

/** @param {number} games @param {{share: string}} [blanks] */
function givenUp(games, blanks) {
  return tn(
    "{share} given up per game, over {count} game. Perfect play gives up 0.",
    "{share} given up per game, over {count} games. Perfect play gives up 0.",
    games,
    blanks,
  );
}
