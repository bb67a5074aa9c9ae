/** The sentences of the steps about the dice alone. */

import { averageTurn } from "../learn/figures.js";
import { figure, percent } from "../lib/format.js";
import { many, oneIn } from "./learn.js";

/** @import { Balance, Figures } from "../payloads.js" */
/** @import { Words } from "../learn/step.js" */

export const doubles = {
  /** @param {Figures} figures @returns {Words} */
  words({ outcomes, busts, bust_chance, largest_roll }) {
    const guesses = [3, 6, 12, 36];
    return {
      setting:
        "In Push Your Luck you roll two dice as often as you dare, and add up the points on scrap paper. But a double wipes out your scrap!",
      question: "How often do two dice show a double?",
      options: guesses.map((rolls) => `1 roll in ${rolls}`),
      answer: guesses.indexOf(bust_chance.bottom),
      task: "Each square is one way for the dice to land. Roll them, and watch the doubles.",
      why: [
        `Two dice can land in ${outcomes.length} ways, and ${busts} of them are doubles. That is ${oneIn(bust_chance)}.`,
        "A few rolls can be far off. Thousands of rolls settle close to it.",
        `The most that a roll can add is ${largest_roll}. Two sixes are a double!`,
      ],
    };
  },
  run: {
    legend: "How many rolls?",
    describe: (/** @type {string} */ size) => `Roll ${size} times`,
  },
  chart: "Doubles so far",
  head: ["Rolls", "Doubles", "Share"],
  gridOfCounts: "How often each came up",
  gridOfPoints: "What each roll adds",
  double: " double",
  /** @param {Figures} figures */
  level: ({ bust_chance }) => `${oneIn(bust_chance)} is ${percent(bust_chance.value)}`,
  /** @param {number} busts @param {number} rolls */
  tally: (busts, rolls) =>
    rolls
      ? `${many(busts, "double")} in ${many(rolls, "roll")}. That is ${percent(busts / rolls)}.`
      : "No rolls yet.",
};

export const due = {
  /** @param {Figures} figures @param {number} run @returns {Words} */
  words: ({ bust_chance, survival }, run) => ({
    setting: `You have rolled ${run} times without a double. A friend says: “Stop! A double is due.”`,
    question: "On your next roll, a double is…",
    options: ["More likely than before", "Just as likely as before", "Less likely than before"],
    answer: 1,
    task: "In each turn we keep on rolling until a double comes. Do later rolls go wrong more often?",
    why: [
      `Dice have no memory. Every roll has the same ${oneIn(bust_chance)} chance of a double.`,
      `But a long turn takes that risk again and again. Only ${percent(survival[run].value, 0)} of turns get past ${run} rolls, and ${percent(survival[2 * run].value, 0)} get past ${2 * run}.`,
    ],
  }),
  run: {
    legend: "How many turns?",
    describe: (/** @type {string} */ size) => `Play ${size} turns`,
  },
  riskChart: "Doubles",
  lastingChart: "Still going",
  rollNumber: "Roll number",
  /** @param {number[]} shares */
  summary: (shares) =>
    shares.length
      ? `From the first roll on: ${shares.map((share) => percent(share, 0)).join(", ")}.`
      : "No turns yet.",
  /** @param {number} run @param {number} turns @param {number} busts */
  tally: (run, turns, busts) =>
    turns
      ? `${many(turns, "turn")} got past ${run} rolls. The next roll was a double in ${figure(busts)} of them: ${percent(busts / turns)}.`
      : `No turn has got past ${run} rolls yet.`,
};

export const balance = {
  /** @param {Figures} figures @param {number} small @returns {Words} */
  words({ balance: weights, break_even, busts, outcomes, mean_safe_roll }, small) {
    const guesses = [10, 20, 35, 70];
    const { gain } = weights[small];
    return {
      setting: "One more roll may gain you a few points. But you risk everything on your scrap.",
      question: "At how many points does the risk match the gain?",
      options: guesses.map((points) => `${points} points`),
      answer: guesses.indexOf(break_even),
      task: `Imagine all ${outcomes.length} ways to roll, once each. Move the slider. Where do the scales tip?`,
      why: [
        `The ${outcomes.length - busts} safe rolls add ${mean_safe_roll} each, on average. That is ${gain} in all.`,
        `The ${busts} doubles each lose your scrap, and ${busts} × ${break_even} is ${gain} too.`,
        `With ${small} on the scrap you risk only ${weights[small].risk} to gain ${gain}. Roll!`,
      ],
    };
  },
  /** @param {Figures} figures */
  chart: ({ outcomes }) => `Points lost and gained in ${outcomes.length} rolls`,
  head: ["Points on the scrap", "Risk", "Gain", "So"],
  scrap: "Scrap",
  /** @param {Balance} weights */
  advice({ risk, gain }) {
    if (risk === gain) return "Balanced";
    return risk < gain ? "Roll" : "Stop";
  },
  /** @param {Balance} weights */
  tally: (weights) =>
    `With ${weights.scrap} on the scrap, the risk is ${weights.risk} and the gain is ${weights.gain}. ${balance.advice(weights)}!`,
  /** @param {Figures} figures @param {Balance} weights */
  riskPan: ({ busts }, { scrap }) => ["Risk", `${busts} doubles × ${scrap}`],
  /** @param {Figures} figures */
  gainPan: ({ busts, outcomes, mean_safe_roll }) => [
    "Gain",
    `${outcomes.length - busts} safe rolls × ${mean_safe_roll}`,
  ],
};

export const stopping = {
  /** @param {Figures} figures @returns {Words} */
  words(figures) {
    const best = figures.best_stop;
    const guesses = [7, 14, 25, 35];
    /** @param {number} stop */
    const average = (stop) => figure(averageTurn(figures, stop), 1);
    return {
      setting: `Here is a rule: keep rolling until you have ${best} or more, then stop. A double still scores 0.`,
      question: "What does an average turn score?",
      options: guesses.map((points) => `About ${points} points`),
      answer: guesses.indexOf(Math.round(averageTurn(figures, best))),
      task: `Try every rule, from “stop at 1” to “stop at ${figures.turns.length}”. Which scores most?`,
      why: [
        `Most of these turns end in a double, so the average is only ${average(best)}. Yet no rule does better.`,
        `Stop at 10 and you get ${average(10)}. Stop at 70 and you get ${average(70)}.`,
        "The top of the hill is flat, so luck can make a nearby rule look best.",
      ],
    };
  },
  run: {
    legend: "How many turns each?",
    describe: (/** @type {string} */ size) => `Play ${size} turns with each rule`,
  },
  chart: "Points in an average turn",
  across: "Stop at",
  /** @param {number} number */
  turn: (number) => `Turn ${number}`,
  /** @param {number} stop @param {number} average */
  peak: (stop, average) => `Stop at ${stop}: ${figure(average, 1)}`,
  /** @param {number} turns @param {[stop: number, average: number]} [leader] */
  tally: (turns, leader) =>
    leader
      ? `After ${many(turns, "turn")} each, “stop at ${leader[0]}” leads with ${figure(leader[1], 1)}.`
      : "No turns yet.",
};
