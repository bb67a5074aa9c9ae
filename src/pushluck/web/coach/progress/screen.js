/** Progress across this browser's games. */

import { CHART_STYLES } from "../../charts/frame.js";
import { gameNamed } from "../../games/games.js";
import { explain } from "../../lib/api.js";
import { field, linkButton, problemNote, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { redraw } from "../../lib/draw.js";
import { t, tn } from "../../lib/words.js";
import { challengesPanel, keepNextChallenge } from "../challenges.js";
import { STUDY_STYLES, studyPage } from "../frame.js";
import { nextButton } from "../next.js";
import { createWait } from "../waiting.js";
import { createFigures } from "./figures.js";
import { finishedGames, MOST_REVIEWED, resultsByPlayer, reviewLatest } from "./games.js";
import { ladder, plainFigures } from "./headline.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Result } from "./games.js" */

export const styles = [CHART_STYLES, ...STUDY_STYLES];

/** @param {import("../../lib/router.js").Visit} visit */
export async function show({ params, signal }) {
  const { game } = params;
  gameNamed(game);
  const finished = await finishedGames(game);
  const games = finished.filter(({ room }) => room.players.length === 2);
  const reviewed = new Set(games.slice(-MOST_REVIEWED).map(({ room }) => room));
  // Whoever has played most comes first.
  const names = [...resultsByPlayer(finished)]
    .sort((one, other) => other[1].length - one[1].length)
    .map(([name]) => name);
  const wait = createWait();
  let [player] = names;
  let results = resultsByPlayer(games).get(player) ?? [];
  let allResults = resultsByPlayer(finished).get(player) ?? [];
  /** The coach's part of the page, once reviewing ends or fails. The rest is shown without it.
   * @type {{problem: string, view: () => Child} | null} */
  let coached = null;

  /** @param {string} problem */
  function showReviews(problem) {
    const latest = results.filter(({ room }) => reviewed.has(room));
    coached = { problem, view: createProgress(latest, game) };
  }

  /** @param {string} name */
  function choosePlayer(name) {
    [player, results] = [name, resultsByPlayer(games).get(name) ?? []];
    allResults = resultsByPlayer(finished).get(name) ?? [];
    if (allResults.length) keepNextChallenge(allResults, game);
    if (coached) showReviews(coached.problem);
  }

  /** @param {number} done @param {number} all */
  const onReview = (done, all) =>
    wait.say(t("Reviewing game {done} of {all}…", { done: done + 1, all }), done / all);
  reviewLatest(games, { signal, onReview, onWait: wait.onWait })
    .then(() => "", explain)
    .then((problem) => {
      choosePlayer(player);
      showReviews(problem);
      redraw();
    });
  const larger = finished.length - games.length;
  return () =>
    studyPage(
      "progress",
      game,
      names.length > 1 &&
        field(
          t("Whose games"),
          select(
            names.map((name) => [name, name]),
            player,
            choosePlayer,
          ),
        ),
      h("div", { class: "row" }, nextButton(game)),
      h("div", {}, results.length ? plainFigures(results) : nothingYet(game)),
      h(
        "div",
        { class: "stack" },
        coached ? coached.problem && problemNote(coached.problem) : wait.view(),
        coached?.view(),
      ),
      h("div", {}, challengesPanel(allResults, game)),
      h("div", {}, ladder(results, game)),
      games.length > MOST_REVIEWED &&
        h(
          "p",
          { class: "soft" },
          t("The coach looks at your latest {games} games.", { games: MOST_REVIEWED }),
        ),
      larger > 0 &&
        h(
          "p",
          { class: "soft" },
          tn(
            "Left out: {count} game of three or more players. The coach and the ladder are for two.",
            "Left out: {count} games of three or more players. The coach and the ladder are for two.",
            larger,
          ),
        ),
    );
}

/** Games with unjudged moves are left out, since they would flatter the player.
 * @param {Result[]} results @param {string} game */
function createProgress(results, game) {
  const judged = results.flatMap(({ grading, ...played }) =>
    grading?.judged && !grading.unjudged ? { ...played, grading } : [],
  );
  const leftOut = results.length - judged.length;
  const figures = judged.length ? createFigures(judged, game) : null;
  return () => [
    figures?.(),
    leftOut > 0 &&
      h(
        "p",
        { class: "soft" },
        tn(
          "Left out: {count} game that could not be judged in full.",
          "Left out: {count} games that could not be judged in full.",
          leftOut,
        ),
      ),
  ];
}

/** @param {string} game */
function nothingYet(game) {
  return h(
    "div",
    { class: "panel row" },
    h(
      "p",
      { class: "grow" },
      t("Finish a few games, and your wins and your level will show here."),
    ),
    linkButton(t("Play a game"), `new/${game}`),
  );
}
