/** The pictures beside the card game's rules, and the labels of its house rules. */

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { card, cardBack, d20 } from "./pieces.js";

export const surface = "felt";

export const labels = {
  double_at: "Pays double from",
  bust_at: "Total that busts",
  tens: "Tens in the deck",
  miss_points: "Points for a miss",
  bust_points: "Points for a bust",
  exact_points: "Points for landing exactly",
  rider: "A rider is",
  required: "Required",
  optional: "Optional",
  rider_scores: "A hit pays for the rider",
  steal: "A steal takes",
  score: "Every point",
  bonus: "Only the bonus",
  off: "No steals",
  starter: "Next round’s starter",
  alternate: "Take turns",
  winner: "The winner",
  loser: "The loser",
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
