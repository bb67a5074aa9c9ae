/** One player's progress: their level, the habit that costs most, and their luck. */

import { host } from "../../host.js";
import { link, linkButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { percent, when } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { labelOf } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { createAnswer } from "../waiting.js";
import { fairnessPanel, rollsOf } from "./fairness.js";
import { levelPanel } from "./level.js";

/** @import { PlayerHabits } from "../../payloads.js" */
/** @typedef {import("./games.js").Result & {grading: PlayerHabits}} Judged */

const RECENT = 5;

/** Returns their view. @param {Judged[]} results At least one, oldest first. @param {string} game */
export function createFigures(results, game) {
  const habit = findHabit(results, game);
  const games = results.flatMap(({ grading }) => grading.costs ?? []);
  const rolls = rollsOf(results);
  const asking = host.call("career", { games, rolls });
  const level = createAnswer(asking, (career) => levelPanel(career, games.length));
  const fairness = createAnswer(
    asking.catch(() => null),
    (career) => career && fairnessPanel(rolls, career.gap, game),
  );
  return () =>
    h(
      "div",
      { class: "progress split" },
      h("div", { class: "stack" }, level(), fairness()),
      h("div", { class: "stack" }, habitPanel(habit()), latestGames(results)),
    );
}

/** Returns the view of what is found. @param {Judged[]} results @param {string} game */
function findHabit(results, game) {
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
    return [
      h("p", { class: "habit figure" }, h("b", {}, sentence)),
      h("p", {}, cost),
      linkButton(t("Practise this"), `practice/${game}?habit=${habit.name}`),
    ];
  });
}

/** @param {import("../../lib/dom.js").Child} finding */
function habitPanel(finding) {
  return h(
    "section",
    { class: "habit-panel panel stack tight" },
    h("h2", { class: "subheading" }, t("Main habit")),
    h("div", { class: "stack tight" }, finding),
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
