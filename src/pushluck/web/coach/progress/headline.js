/** What Progress leads with: three plain figures, and the ladder of bots. */

import { linkButton } from "../../lib/controls.js";
import { h, spoken, withElements } from "../../lib/dom.js";
import { percent } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { headStartOf } from "../../lib/players.js";
import { portrait } from "../../lib/portraits.js";
import { t, tn } from "../../lib/words.js";
import { BOTS, botPlayed, chooseBot, ladderOf } from "../../play/ladder.js";

/** @import { Result } from "./games.js" */

/** The coach's two figures are left out until it has reviewed the games. @param {Result[]} results */
export function plainFigures(results) {
  const wins = results.filter(({ room, seat }) => room.winner === seat);
  const helped = wins.filter(({ room, seat }) => headStartOf(room, seat));
  const gradings = results.flatMap(({ grading }) => grading ?? []);
  /** @param {"judged" | "good_moves"} key */
  const total = (key) => gradings.reduce((sum, grading) => sum + (grading[key] ?? 0), 0);
  const most = Math.max(0, ...gradings.map((grading) => grading.best_turn));
  const [games, good] = [
    { games: results.length, helped: helped.length },
    total("good_moves") / total("judged"),
  ];
  /** @param {string | number} figure @param {string} sentence */
  const tile = (figure, sentence) =>
    h(
      "li",
      { class: "panel" },
      withElements(sentence, { figure: h("b", { class: "figure" }, figure) }),
    );
  const tiles = [
    tile(
      wins.length,
      helped.length
        ? tn(
            "{figure} game won, out of {games} ({helped} from a head start)",
            "{figure} games won, out of {games} ({helped} from a head start)",
            wins.length,
            games,
          )
        : tn(
            "{figure} game won, out of {games}",
            "{figure} games won, out of {games}",
            wins.length,
            games,
          ),
    ),
    tile(
      gradings.length ? most : "–",
      tn("{figure} point in your best turn", "{figure} points in your best turn", most),
    ),
    tile(total("judged") ? percent(good, 0) : "–", t("{figure} of your moves were good")),
  ];
  return h("ul", { class: "plain-figures tiles small centred" }, tiles);
}

/** @param {Result[]} results @param {string} game */
export function ladder(results, game) {
  const { steps, next } = ladderOf(results.map(({ room }) => room));
  const outplayed = results.flatMap(
    ({ room, grading }) => (grading?.outplayed && botPlayed(room)) || [],
  );
  const items = steps.map((step) => {
    const play = linkButton(t("Play"), `new/${game}`, {
      look: step.bot === next ? "" : "quiet link",
      "aria-label": BOTS[step.bot].play,
      onclick: () => chooseBot(step.bot, game),
    });
    return h(
      "li",
      { class: ["row", step.won > 0 && "beaten"] },
      portrait({ level: step.bot }, step.won ? "gracious" : "calm"),
      h(
        "span",
        { class: "grow column" },
        h(
          "strong",
          {},
          step.won > 0 && [spoken(`${t("Beaten")}: `), icon("check")],
          BOTS[step.bot].level,
        ),
        h("small", {}, resultsOf(step)),
        outplayed.includes(step.bot) && h("b", { class: "outplayed small" }, "★ ", t("Outplayed")),
      ),
      play,
    );
  });
  return h(
    "section",
    { class: "ladder panel stack tight" },
    h("h2", { class: "subheading" }, t("The ladder")),
    h("ol", { class: "tiles" }, items),
    h("small", {}, t("Win or lose, you outplay a bot if your moves were better than its moves.")),
  );
}

/** @param {import("../../play/ladder.js").Step} step */
function resultsOf(step) {
  if (step.drawn) return t("{won} won, {lost} lost, {drawn} drawn", step);
  return step.won + step.lost ? t("{won} won, {lost} lost", step) : t("Not played yet");
}
