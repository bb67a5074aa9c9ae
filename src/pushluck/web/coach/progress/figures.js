/** One player's progress: the chance given up in each game, and the habit that costs most. */

import { chart } from "../../charts/frame.js";
import { drawPlot, point } from "../../charts/plot.js";
import { link, linkButton } from "../../lib/controls.js";
import { h, range } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { text as words } from "../../text/coach-study.js";
import { text as games } from "../../text/games.js";

/** @import { PlayerHabits } from "../../payloads.js" */
/** @typedef {import("./games.js").Result & {grading: PlayerHabits}} Judged */

const text = words.progress;
const RECENT = 5;
const LEAST_COLUMNS = 8;
// A habit is a kind of flagged move that keeps coming back.
const HABIT = { times: 3, games: 2, shareOfGames: 0.25, cost: 0.002 };

/** @param {Judged[]} results At least one, oldest first. @param {string} game */
export function figures(results, game) {
  const losses = results.map(({ grading }) => grading.given_up);
  const trend =
    losses.length > RECENT &&
    text.change(mean(losses.slice(-RECENT)), mean(losses.slice(0, -RECENT)));
  const headline = h(
    "p",
    { class: "progress-figure" },
    h("b", {}, text.share(mean(losses))),
    ` ${text.perGame(losses.length)} ${trend || ""}`,
  );
  return h(
    "div",
    { class: "progress column" },
    h("div", { class: "panel stack" }, headline, lossChart(losses)),
    h("div", { class: "stack" }, mainHabit(results, game), latestGames(results)),
  );
}

/** @param {number[]} losses */
function lossChart(losses) {
  const picture = chart(text.chart);
  const columns = Math.max(LEAST_COLUMNS, losses.length);
  const stride = columns > 10 ? 5 * Math.ceil(columns / 40) : 1;
  const ticks = range(1, losses.length).filter((number) => number % stride === 0);
  const plot = {
    across: { min: 0.5, max: columns + 0.5, ticks, label: text.across },
    up: {
      min: 0,
      max: Math.max(10, 105 * Math.max(...losses)),
      format: (/** @type {number} */ size) => `${size}%`,
    },
    bars: losses.map((loss, at) => point(at + 1, 100 * loss)),
    exact: range(RECENT, losses.length).map((end) =>
      point(end, 100 * mean(losses.slice(end - RECENT, end))),
    ),
  };
  /** @type {[string, string][]} */
  const key = [
    ["", text.each],
    ["exact", text.trend],
  ];
  picture.show({
    summary: `${text.share(mean(losses))} ${text.perGame(losses.length)}`,
    table: { head: text.columns, rows: losses.map((loss, at) => [at + 1, text.share(loss)]) },
    key: losses.length > RECENT ? key : [],
    draw: (size) => drawPlot(size, plot),
  });
  return picture.element;
}

/** @param {Judged[]} results @param {string} game */
function mainHabit(results, game) {
  const [habit] = habitsIn(results);
  const finding = habit
    ? [h("p", { class: "habit" }, habit.sentence), h("p", {}, text.habitCost(habit))]
    : h("p", {}, results.length < HABIT.games ? text.tooSoon : text.noHabit);
  return h(
    "section",
    { class: "panel habit-panel" },
    h("h2", {}, text.habit),
    finding,
    linkButton(text.practise, `practice/${game}`, { look: "primary" }),
  );
}

/** The costliest first. @param {Judged[]} results */
function habitsIn(results) {
  /** @type {Map<string, {sentence: string, cost: number, times: number, games: number}>} */
  const kinds = new Map();
  for (const { sentence, loss, times } of results.flatMap(({ grading }) => grading.habits)) {
    const kind = kinds.get(sentence) ?? { sentence, cost: 0, times: 0, games: 0 };
    kind.cost += loss / results.length;
    kind.times += times;
    kind.games += Number(times > 0);
    kinds.set(sentence, kind);
  }
  const leastGames = Math.max(HABIT.games, HABIT.shareOfGames * results.length);
  return [...kinds.values()]
    .filter(
      ({ cost, times, games }) => cost >= HABIT.cost && times >= HABIT.times && games >= leastGames,
    )
    .sort((one, other) => other.cost - one.cost);
}

/** @param {Judged[]} results */
function latestGames(results) {
  const rows = results.slice(-RECENT).map(({ room, seat, grading }) => {
    const about = `${games.when(room.updated)} · ${text.gaveUp(grading.given_up)}`;
    const label = h("span", {}, text.against(room.names[1 - seat]), h("small", {}, about));
    return h("li", {}, link([label, icon("next")], `review/${room.id}?side=${seat}`));
  });
  return h(
    "section",
    { class: "latest" },
    h("h2", {}, text.latest),
    h("ul", { class: "latest-games" }, rows.reverse()),
  );
}

/** @param {number[]} numbers */
function mean(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}
