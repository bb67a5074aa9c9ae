/** The sentences of the steps about the card game. */

import { goesAroundDoubling } from "../learn/figures.js";
import { figure, percent } from "../lib/format.js";
import { said } from "../lib/words.js";
import { many } from "./learn.js";

/** @import { Figures, GoFigures, MixingFigures } from "../payloads.js" */
/** @import { Words } from "../learn/step.js" */

export const nine = {
  /** @param {Figures} figures @returns {Words} */
  words(figures) {
    const [below, doubled] = goesAroundDoubling(figures);
    const sides = figures.die_sides;
    /** @param {GoFigures} go */
    const sum = ({ total, hits, pays, gain }) =>
      `A total of ${total} has a ${percent(hits / sides, 0)} chance to win ${pays}. On average you gain ${figure(gain, 1)}.`;
    return {
      setting: `In the card game, cards add up to a total. When you go for it, your opponent adds one more card, the rider. Roll that sum or more on a ${sides}-sided die to win that many points, doubled if the total was ${doubled.total} or more. Miss, and they get ${below.miss_points}.`,
      question: `The rider will be a ${below.rider}. Where is it better to go for it?`,
      options: [`At ${below.total}`, "About the same", `At ${doubled.total}`],
      answer: doubled.gain > below.gain ? 2 : 0,
      task: "Go for it at every total. A miss counts against you.",
      why: [
        sum(below),
        sum(doubled),
        `The roll is only a little harder, but the prize doubles. So think twice before you hand over a total of ${doubled.total}!`,
      ],
    };
  },
  run: {
    legend: "How many goes each?",
    describe: (/** @type {string} */ size) => `Go ${size} times at each total`,
  },
  chart: "Points gained in an average go",
  across: "Total before the rider",
  head: ["Total", "Need", "Pays"],
  rider: "The rider",
  /** @param {number} total */
  total: (total) => `Total ${total}`,
  /** @param {number} goes @param {[total: number, gain: number][]} compared */
  tally(goes, compared) {
    const gains = compared.map(([total, gain]) => `${figure(gain, 1)} at ${total}`);
    return goes ? `After ${figure(goes)} goes: ${said(gains)}.` : "No goes yet.";
  },
};

/** @param {number} card */
function cardName(card) {
  return card === 1 ? "the ace" : `the ${card}`;
}

export const mixing = {
  /** @param {MixingFigures} figures @returns {Words} */
  words({ cards, mixing: mixed, predictable }) {
    const played = cards.filter(({ share }) => share > 0);
    const chances = played.map(({ card, chance }) => `${percent(chance)} with ${cardName(card)}`);
    return {
      setting:
        "A perfect player starts the card game with this hand, and has to play one card. The opponent cannot see the other two.",
      question: "Give it the very same cards 100 times. What does it play?",
      options: ["Always the same card", "Any card at all", "A mix of its best cards"],
      answer: played.length > 1 ? 2 : 0,
      task: "Deal the perfect player the very same cards, again and again.",
      why: [
        `Its chance to win is ${said(chances)}, so it lets luck choose.`,
        "If it had fixed habits, each move would be a clue to its hidden cards.",
        `An opponent who knew them would win about 1 more game in ${figure(Number((1 / (mixed - predictable)).toPrecision(1)))}, from this one round alone.`,
      ],
    };
  },
  run: {
    legend: "How many deals?",
    describe: (/** @type {string} */ size) => `Deal ${size} times`,
  },
  chart: "The card that it plays",
  head: ["Card", "Times played"],
  table: "On the table",
  hand: "In its hand",
  /** @param {number} card */
  card: (card) => cardName(card).replace("t", "T"),
  /** @param {number} share */
  exactly: (share) => (share ? percent(share, 0) : "Never"),
  /** @param {number} deals @param {MixingFigures["cards"]} hand @param {number[]} counts */
  tally(deals, hand, counts) {
    const picks = hand.map(
      ({ card }, index) => `${cardName(card)} in ${many(counts[index], "deal")}`,
    );
    return deals ? `It played ${said(picks)}.` : "No deals yet.";
  },
};
