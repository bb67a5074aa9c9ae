/** Progress across this browser's games. */

import { CHART_STYLES } from "../../charts/frame.js";
import { gameNamed } from "../../games/games.js";
import { explain } from "../../lib/api.js";
import { field, linkButton, problemNote } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { text as words } from "../../text/coach-study.js";
import { FRAME_STYLES, studyPage } from "../frame.js";
import { COACH_STYLES } from "../hint.js";
import { waitingNote } from "../waiting.js";
import { figures } from "./figures.js";
import { finishedGames, resultsByPlayer } from "./games.js";

/** @import { Result } from "./games.js" */

export const styles = [CHART_STYLES, COACH_STYLES, FRAME_STYLES, "coach/styles/progress.css"];

const text = words.progress;

/** @param {import("../../lib/router.js").Visit} visit */
export async function show({ params, signal }) {
  const { game } = params;
  gameNamed(game);
  const games = await finishedGames(game);
  const waiting = waitingNote();
  const body = h("div", { class: "stack" }, waiting.element);
  /** @param {number} done */
  const onReview = (done) => waiting.say(text.reviewing(done, games.length), done / games.length);
  resultsByPlayer(games, { signal, onReview, onWait: waiting.onWait }).then(
    (results) => fill(body, players(results, game)),
    (error) => fill(body, problemNote(explain(error))),
  );
  return studyPage("progress", game, body);
}

/** Whoever has played most comes first. @param {Map<string, Result[]>} results @param {string} game */
function players(results, game) {
  const ranked = [...results].sort((one, other) => other[1].length - one[1].length);
  const shown = h("div", { class: "stack" }, progressOf(ranked[0]?.[1] ?? [], game));
  const picker = h(
    "select",
    { onchange: () => fill(shown, progressOf(ranked[picker.selectedIndex][1], game)) },
    ranked.map(([name]) => h("option", {}, name)),
  );
  return [ranked.length > 1 && field(text.player, picker), shown];
}

/** A game with moves that were not judged would flatter the player.
 * @param {Result[]} results @param {string} game @returns {(HTMLElement | false)[]} */
function progressOf(results, game) {
  const judged = results.flatMap(({ grading, ...played }) =>
    grading?.judged && !grading.unjudged ? { ...played, grading } : [],
  );
  const leftOut = results.length - judged.length;
  return [
    judged.length ? figures(judged, game) : nothingYet(game),
    leftOut > 0 && h("p", { class: "soft" }, text.leftOut(leftOut)),
  ];
}

/** @param {string} game */
function nothingYet(game) {
  const links = [
    linkButton(text.play, `new/${game}`, { look: "primary" }),
    linkButton(text.practise, `practice/${game}`),
  ];
  return h(
    "div",
    { class: "panel stack" },
    h("p", {}, text.empty),
    h("div", { class: "row" }, links),
  );
}
