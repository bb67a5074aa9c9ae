/** The card game: why a perfect player has to be unpredictable. */

import { chart } from "../../charts/frame.js";
import { drawPlot, point } from "../../charts/plot.js";
import { host } from "../../host.js";
import { figure, percent } from "../../lib/format.js";
import { t, tn } from "../../lib/words.js";
import { createRepeated, revealing } from "../experiment.js";
import { captioned, cards, onFelt } from "./pictures.js";

/** @param {import("../screen.js").Context} context @returns {Promise<import("../step.js").Content>} */
export async function mixing({ signal }) {
  const {
    cards: hand,
    up,
    mixing: mixed,
    predictable,
  } = await host.call("mixing_figures", {}, { signal });
  const names = hand.map(({ card }) => (card === 1 ? t("the ace") : t("the {card}", { card })));

  /** @param {number[]} counts */
  function tally(counts) {
    const picks = names.map((card, at) =>
      tn("{card} in {count} deal", "{card} in {count} deals", counts[at], { card }),
    );
    return counts.some(Boolean) ? t("It played {picks}.", { picks }) : t("No deals yet.");
  }

  const runs = createRepeated("mixing", {
    legend: t("How many deals?"),
    describe: (size) => t("Deal {size} times", { size }),
    empty: () => hand.map(() => 0),
    once(counts, chance) {
      let [left, at] = [chance()(), 0];
      while (at < hand.length - 1 && left >= hand[at].share) left -= hand[at++].share;
      counts[at] += 1;
    },
    tally,
  });

  /** @param {boolean} isRevealed */
  function picks(isRevealed) {
    const counts = runs.counts();
    const deals = counts.reduce((sum, count) => sum + count) || 1;
    const bars = hand.map(({ share }, at) => point(at, isRevealed ? share : counts[at] / deals));
    const rows = hand.map(({ share }, at) => [names[at], figure(counts[at]), percent(share, 0)]);
    const exactly = hand.map(({ share }) => (share ? percent(share, 0) : t("Never")));
    const notes = bars.map((bar, at) => ({
      at: bar,
      words: isRevealed ? exactly[at] : figure(counts[at]),
    }));
    return chart(t("The card that it plays"), {
      summary: tally(counts),
      table: revealing({ head: [t("Card"), t("Times played")], rows }, isRevealed),
      draw: (size) =>
        drawPlot(size, {
          across: {
            min: -0.5,
            max: hand.length - 0.5,
            ticks: [...hand.keys()],
            format: (at) => names[at],
          },
          up: { min: 0, max: 1, format: (share) => percent(share, 0) },
          bars,
          notes,
        }),
    });
  }

  const chances = hand.flatMap(({ share, chance }, at) =>
    share ? t("{chance} with {card}", { chance: percent(chance), card: names[at] }) : [],
  );
  return {
    ...runs,
    setting: t(
      "A perfect player starts the card game with this hand, and has to play one card. The opponent cannot see the other two.",
    ),
    answer: chances.length > 1 ? 2 : 0,
    task: t("Deal the perfect player the very same cards, again and again."),
    why: [
      t("Its chance to win is {chances}, so it lets luck choose.", { chances }),
      t("If it had fixed habits, each move would be a clue to its hidden cards."),
      t(
        "An opponent who knew them would win about 1 more game in {games}, from this one round alone.",
        { games: Number((1 / (mixed - predictable)).toPrecision(1)) },
      ),
    ],
    picture: () =>
      onFelt(
        captioned(t("On the table"), cards([up])),
        captioned(t("In its hand"), cards(hand.map(({ card }) => card))),
      ),
    figure: picks,
  };
}
