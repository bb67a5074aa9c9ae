/** The card game: why a perfect player has to be unpredictable. */

import { drawPlot, point } from "../../charts/plot.js";
import { host } from "../../host.js";
import { figure, percent } from "../../lib/format.js";
import { mixing as text } from "../../text/learn-cards.js";
import { keptChart } from "../by-hand.js";
import { repeated, revealing } from "../experiment.js";
import { captioned, cards, onFelt } from "./pictures.js";

/**
 * @param {import("../../payloads.js").Figures} _
 * @param {AbortSignal} signal
 * @returns {Promise<import("../step.js").Content>}
 */
export async function mixing(_, signal) {
  /** @type {import("../../payloads.js").MixingFigures} */
  const figures = await host.call("mixing_figures", {}, { signal });
  const hand = figures.cards;
  const picks = keptChart(text.chart);
  /** @type {number[]} */
  let counts = [];
  let asked = 0;

  /** @param {import("../experiment.js").Random} random */
  function once(random) {
    let left = random();
    let index = 0;
    while (index < hand.length - 1 && left >= hand[index].share) left -= hand[index++].share;
    counts[index] += 1;
    asked += 1;
  }

  function clear() {
    [counts, asked] = [hand.map(() => 0), 0];
  }

  /** @param {boolean} isRevealed */
  function show(isRevealed) {
    const names = hand.map(({ card }) => text.card(card));
    const tried = counts.map((count) => asked && count / asked);
    const bars = hand.map(({ share }, index) => point(index, isRevealed ? share : tried[index]));
    const rows = hand.map(({ share }, index) => [
      names[index],
      figure(counts[index]),
      percent(share, 0),
    ]);
    const notes = bars.map((at, index) => ({
      at,
      words: isRevealed ? text.exactly(hand[index].share) : figure(counts[index]),
    }));
    const ticks = [...hand.keys()];
    const tally = text.tally(asked, hand, counts);
    picks.show({
      summary: tally,
      table: revealing({ head: text.head, rows }, isRevealed),
      draw: (size) =>
        drawPlot(size, {
          across: { min: -0.5, max: hand.length - 0.5, ticks, format: (index) => names[index] },
          up: { min: 0, max: 1, format: (share) => percent(share, 0) },
          bars,
          notes,
        }),
    });
    return tally;
  }

  return {
    words: text.words(figures),
    picture: onFelt(
      captioned(text.table, cards([figures.up])),
      captioned(text.hand, cards(hand.map(({ card }) => card))),
    ),
    ...repeated("mixing", text.run, { once, clear, show }),
    figure: picks.element,
  };
}
