/** The sentences of the steps about the other player. */

import { figure, percent } from "../lib/format.js";
import { many } from "./learn.js";

/** @import { OpponentFigures } from "../payloads.js" */
/** @import { Words } from "../learn/step.js" */

export const opponent = {
  /** @param {OpponentFigures} figures @returns {Words} */
  words({ choices: [level, behind] }) {
    /** @param {typeof level} choice */
    const chances = ({ theirs, roll, stop }) =>
      `Against ${theirs}, rolling wins ${percent(roll, 0)} of games and stopping wins ${percent(stop, 0)}.`;
    return {
      setting: `The game is a race to 100, and you went first. You have ${behind.scrap} on your scrap, but your score is still 0. The other player has ${behind.theirs}.`,
      question: "What gives you the best chance to win?",
      options: [`Stop, and bank the ${behind.scrap}`, "Roll again"],
      answer: Number(behind.roll > behind.stop),
      task: `The dot is you, with ${level.scrap} on the scrap. Slide their score up. What happens?`,
      why: [
        chances(behind),
        `${chances(level)} There, you should stop.`,
        "Dare more when they are close to winning, and less when they are not.",
      ],
    };
  },
  you: "Your score",
  them: "Their score",
  yourScrap: "Your scrap",
};

export const second = {
  /** @param {OpponentFigures} figures @param {number} stop @returns {Words} */
  words: ({ twin_first, perfect_first }, stop) => ({
    setting:
      "Both players get the same number of turns. If the first player reaches 100, the second still gets a last turn to beat them.",
    question: "Who wins more often?",
    options: ["The first player", "The second player", "Neither: it is fair"],
    answer: Number(perfect_first < 0.5),
    task: `Two players use the same rule: stop at ${stop}. How many games does it take to be sure?`,
    why: [
      "On the last turn, the second player knows the score to beat. The first player has to guess how much is enough.",
      `With this rule, the second player wins ${percent(1 - twin_first)} of games. If both play perfectly, it is still ${percent(1 - perfect_first)}.`,
    ],
  }),
  run: {
    legend: "How many games?",
    describe: (/** @type {string} */ size) => `Play ${size} games`,
  },
  chart: "Who won?",
  seats: ["First player", "Second player"],
  /** @param {number} firstWins @param {number} games */
  tally: (firstWins, games) =>
    games
      ? `In ${many(games, "game")}, the first player won ${figure(firstWins)} and the second won ${figure(games - firstWins)}.`
      : "No games yet.",
};
