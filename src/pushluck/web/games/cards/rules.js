/** The pictures beside the card game's rules, and the labels of its house rules. */

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { card, cardBack, d20 } from "./pieces.js";

export const surface = "felt";

export const firstTarget = 50;

export const labels = {
  double_at: t("Pays double from"),
  bust_at: t("Total that busts"),
  tens: t("Tens in the deck"),
  miss_points: t("Points for a miss"),
  bust_points: t("Points for a bust"),
  exact_points: t("Points for landing exactly"),
  rider: t("A rider is"),
  required: t("Required"),
  optional: t("Optional"),
  rider_scores: t("A hit pays for the rider"),
  steal: t("A steal takes"),
  score: t("Every point"),
  bonus: t("Only the bonus"),
  off: t("No steals"),
  starter: t("Next round’s starter"),
  alternate: t("Take turns"),
  winner: t("The winner"),
  loser: t("The loser"),
};

/** @param {import("../game.js").Rules} rules */
export function pictures({ target, bust_at }) {
  return {
    deal: [cardBack(), card(4, 1)],
    play: [card(4, 1), card(5, 0)],
    rider: [h("b", {}, "+"), card(2, 3)],
    roll: d20(14),
    bust: h("b", {}, `${bust_at}!`),
    win: [icon("flag"), h("b", {}, target)],
  };
}
