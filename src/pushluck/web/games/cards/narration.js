/** The card game's suspense, sounds and tips. */

import { t } from "../../lib/words.js";
import { canBust } from "./track.js";

/** @import { CardEvent, CardsView } from "../../payloads.js" */
/** @typedef {import("../game.js").Position<CardsView, CardEvent>} CardPosition */

const TIPS = {
  roll: t("The bright numbers on the track are the rolls that hit."),
  steal: t("Landing exactly pays more, but they get one roll to steal."),
  deal: t("All the cards are shuffled again for every round."),
};
/** A round is worth some 10 points, and seldom this many. */
const BIG_PRIZE = 36;
/** Even the smallest bet gets a moment. */
const LEAST_TENSION = 0.3;

/** @param {CardPosition} position */
export function tension({ view: { stakes, steal, scores, roller }, rules }) {
  if (roller === null) return 0;
  const prize = steal?.takes ?? stakes?.pays ?? 0;
  const afterMiss = scores[1 - roller] + (stakes?.miss_points ?? 0);
  const decides = Math.max(scores[roller] + prize, afterMiss) >= rules.target;
  return decides ? 1 : Math.min(1, Math.max(LEAST_TENSION, prize / BIG_PRIZE));
}

/** @param {CardPosition} position @returns {import("../../lib/sound.js").Sound} */
export function soundOf({ view, players, event }) {
  const { ending } = view;
  if (!ending) return [event?.type === "go" ? "dare" : event?.type === "deal" ? "deal" : "card"];
  const size = Math.min(1, ending.points / BIG_PRIZE);
  const isWelcome = players.some(({ you }) => you)
    ? players[ending.seat].you
    : ending.kind !== "miss";
  if (event?.type !== "roll") return isWelcome ? ["gain", size] : ["card"];
  if (ending.kind === "exact") return ["roll"];
  return [isWelcome ? "hit" : "loss", size];
}

/** @param {CardPosition} position @param {boolean} atTable */
export function tipFor({ view, rules, headStart = [0, 0] }, atTable) {
  if (atTable && !view.table.length)
    return t("Play with your own cards, and tap in each one as it is shown.");
  if (view.phase === "rider")
    return rules.rider_scores
      ? t("The rider is one more card. It makes the roll harder, but a hit pays more.")
      : t("The rider is one more card. It makes the roll harder.");
  if (view.phase !== "play") return TIPS[view.phase];
  // The goal stays up until each player has had a turn, since either of them may start.
  const firstRound = view.scores.every((score, seat) => score === headStart[seat]);
  if (firstRound && view.table.length <= 2)
    return t("First to {target} wins. Build up a total, then bet that you can roll it.", {
      target: rules.target,
    });
  if (canBust(view))
    return t("A bust is a prize! Take the total to {bust_at} or more, and you gain points.", {
      bust_at: rules.bust_at,
    });
  if (view.table.length === 1)
    return t("Each card adds to the total. The starter has to play one.");
  return view.doubled
    ? t("From {double_at} up, a hit pays double. Add a card, and they get that chance first.", {
        double_at: rules.double_at,
      })
    : t("Bet on rolling the total, or add a card and pass that chance to them.");
}

/** It takes no card, so a face can give none away.
 * @param {Pick<CardsView, "phase" | "ending">} view @param {number} seat
 * @returns {import("../../lib/portraits.js").Mood} */
export function moodOf({ phase, ending }, seat) {
  if (phase === "roll" || phase === "steal") return "tense";
  if (!ending) return "calm";
  if (ending.seat === seat) return "pleased";
  return ending.kind === "hit" ? "gracious" : "dismayed";
}
