/** The sentences of the two lesson plans. */

import { averageTurn, goesAroundDoubling } from "../learn/figures.js";
import { figure } from "../lib/format.js";
import { oneIn } from "./learn.js";

/**
 * @typedef {import("../payloads.js").Figures} Figures
 * @typedef {{minutes: number, title: string, words: string}} Stage
 * @typedef {{title: string, stages: Stage[]} & Record<keyof typeof text.sections, string[]>} Plan
 */

export const text = {
  /** @param {number} minutes */
  note: (minutes) =>
    `${minutes} minutes, for ages 10 and up. You need one computer and a projector.`,
  head: ["Minutes", "What to show, and what to do"],
  sections: {
    aims: "Pupils will",
    before: "Before the lesson",
    listenFor: "Listen for",
    further: "Going further",
  },
};

/** @param {Figures} figures @returns {Plan} */
export function firstPlan(figures) {
  return {
    title: "Lesson plan 1: Push Your Luck",
    aims: [
      "Find a probability by counting outcomes.",
      "See results settle as trials grow.",
      "Weigh risk against gain to make a choice.",
      "Ask whether a win was skill or chance.",
    ],
    before: [
      "Print a worksheet each, and the answer key.",
      "Paste your class list into Class game.",
      "Make up to 10 groups.",
      "A clicker or Page Down does the next thing.",
    ],
    stages: [
      {
        minutes: 5,
        title: "Class game",
        words:
          "Play just the first 2 of 5 rounds. Everyone stands. Pupils bank on their devices, or you tap their names. Ask: how did you decide? The game is saved.",
      },
      {
        minutes: 6,
        title: "Step 1: How often is a double?",
        words: `Take a show of hands on each prediction. Pupils do questions 1 to 3. Roll 10, 100, then 10,000 times, and watch doubles settle at ${oneIn(figures.bust_chance)}.`,
      },
      {
        minutes: 4,
        title: "Step 2: Is a double due?",
        words:
          "Question 4. Ask why one chart is flat while the other falls. One roll never gets riskier, but a long turn takes the risk more often.",
      },
      {
        minutes: 6,
        title: "Step 3: Risk against gain",
        words: `Questions 6 and 7. Let pupils call “higher” or “lower” until the scales balance at ${figures.break_even}.`,
      },
      {
        minutes: 3,
        title: "Step 4: Where to stop",
        words: `With 10 turns, any rule can lead. With 10,000, a hill appears. Its top is ${figure(averageTurn(figures, figures.best_stop), 1)} points a turn.`,
      },
      {
        minutes: 4,
        title: "Step 5: The other player matters",
        words: "Question 8. Slide their score up, and watch “Roll” spread over the dot.",
      },
      {
        minutes: 8,
        title: "Strategies",
        words:
          "Each group hands in a strategy, or you type it in. Play 10 games a few times: the winner keeps changing. Play 100 and 10,000, then reveal the answer.",
      },
      {
        minutes: 9,
        title: "Class game",
        words:
          "Play the last 3 rounds. At the dot plot, ask: did the winner play best, or were they lucky? Pupils finish with question 9, on their own.",
      },
    ],
    listenFor: [
      "“A double is due.” Dice have no memory.",
      "“3 and 5 is the same as 5 and 3.” They are two squares of the grid. A double is only one.",
      "“I won, so my way is best.” Play it again.",
    ],
    further: [
      "Questions 5 and 10, for early finishers.",
      "Lesson 2: is the game fair? And the card game.",
      "Pupils play against their own strategy.",
    ],
  };
}

/** @param {Figures} figures @returns {Plan} */
export function secondPlan(figures) {
  const [below, doubled] = goesAroundDoubling(figures);
  return {
    title: "Lesson plan 2: Fair games and hidden cards",
    aims: [
      "Test whether a game is fair, with enough trials.",
      "Find an average gain from chance and prize.",
      "Explain why a fixed habit gives a hand away.",
    ],
    before: [
      "Print a worksheet each, and the answer key.",
      "Print the card game’s sheets for each pair.",
      `Each pair needs cards and a ${figures.die_sides}-sided die.`,
      "Pick lesson 2. The clicker does the rest.",
    ],
    stages: [
      {
        minutes: 3,
        title: "Remember last time",
        words:
          "Ask how Push Your Luck ends: after the first player reaches 100, the second has one last turn. Would you rather go first or second?",
      },
      {
        minutes: 9,
        title: "Step 6: First or second?",
        words:
          "Take a show of hands. Play 10 games, and pupils do question 1. Play 100 and 10,000, and watch the two ranges part. Questions 2 and 3, then see why.",
      },
      {
        minutes: 12,
        title: "Play the card game in pairs",
        words:
          "Read the rules together, and deal one round face up. Pairs then play a few rounds, and write each go on their scrap. Ask: at which totals did you go for it?",
      },
      {
        minutes: 10,
        title: "Step 7: Eight or nine?",
        words: `Predict, then pupils do questions 4 to 6 before you run it. With 10 goes, any total can lead. With 10,000, a cliff appears between ${below.total} and ${doubled.total}.`,
      },
      {
        minutes: 8,
        title: "Step 8: Keep them guessing",
        words:
          "Play rock, paper, scissors against the class, and always show rock. Question 7. Then predict, and deal the same cards again and again. Question 8.",
      },
      {
        minutes: 3,
        title: "Finish",
        words: "Pupils do question 9 on their own, and a few read out their reasons.",
      },
    ],
    listenFor: [
      "“They get the same turns, so it is fair.” One of them knows the score to beat.",
      "“The easier roll is always better.” The prize counts too.",
      "“Mixing means any card.” Only the best cards are in the mix.",
    ],
    further: [
      "Question 10, for early finishers.",
      "In step 7, change the rider. Does the cliff move?",
      "Invent a rule that makes the dice game fairer.",
    ],
  };
}
