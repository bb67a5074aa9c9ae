/** The two lesson plans. */

import { figure } from "../../lib/format.js";
import { t } from "../../lib/words.js";
import { averageTurn, goesAroundDoubling, oneIn } from "../figures.js";

/**
 * @typedef {import("../../payloads.js").Figures} Figures
 * @typedef {{minutes: number, title: string, words: string}} Stage
 * @typedef {{title: string, stages: Stage[]} & Record<"aims" | "before" | "listenFor" | "further", string[]>} Plan
 */

/** @param {Figures} figures @returns {Plan} */
export function firstPlan(figures) {
  return {
    title: t("Lesson plan 1: Push Your Luck"),
    aims: [
      t("Find a probability by counting outcomes."),
      t("See results settle as trials grow."),
      t("Weigh risk against gain to make a choice."),
      t("Ask whether a win was skill or chance."),
    ],
    before: [
      t("Print a worksheet each, and the answer key."),
      t("Paste your class list into Class game."),
      t("Make up to 10 groups."),
      t("A clicker or Page Down does the next thing."),
    ],
    stages: [
      {
        minutes: 5,
        title: t("Class game"),
        words: t(
          "Play just the first 2 of 5 rounds. Everyone stands. Pupils bank on their devices, or you tap their names. Ask: how did you decide? The game is saved.",
        ),
      },
      {
        minutes: 6,
        title: t("Step 1: How often is a double?"),
        words: t(
          "Take a show of hands on each prediction. Pupils do questions 1 to 3. Roll 10, 100, then 10,000 times, and watch doubles settle at {chance}.",
          { chance: oneIn(figures.bust_chance) },
        ),
      },
      {
        minutes: 4,
        title: t("Step 2: Is a double due?"),
        words: t(
          "Question 4. Ask why one chart is flat while the other falls. One roll never gets riskier, but a long turn takes the risk more often.",
        ),
      },
      {
        minutes: 6,
        title: t("Step 3: Risk against gain"),
        words: t(
          "Questions 6 and 7. Let pupils call “higher” or “lower” until the scales balance at {break_even}.",
          { break_even: figures.break_even },
        ),
      },
      {
        minutes: 3,
        title: t("Step 4: Where to stop"),
        words: t(
          "With 10 turns, any rule can lead. With 10,000, a hill appears. Its top is {average} points a turn.",
          { average: figure(averageTurn(figures, figures.best_stop), 1) },
        ),
      },
      {
        minutes: 4,
        title: t("Step 5: The other player matters"),
        words: t("Question 8. Slide their score up, and watch “Roll” spread over the dot."),
      },
      {
        minutes: 8,
        title: t("Strategies"),
        words: t(
          "Each group hands in a strategy, or you type it in. Play 10 games a few times: the winner keeps changing. Play 100 and 10,000, then reveal the answer. Let groups hand in again.",
        ),
      },
      {
        minutes: 9,
        title: t("Class game"),
        words: t(
          "Play the last 3 rounds. At the dot plot, ask: did the winner play best, or were they lucky? Pupils finish with question 9, on their own.",
        ),
      },
    ],
    listenFor: [
      t("“A double is due.” Dice have no memory."),
      t(
        "“3 and 5 is the same as 5 and 3.” They are two squares of the grid. A double is only one.",
      ),
      t("“I won, so my way is best.” Play it again."),
    ],
    further: [
      t("Questions 5 and 10, for early finishers."),
      t("Lesson 2: is the game fair? And the card game."),
      t("Pupils play against their own strategy."),
    ],
  };
}

/** @param {Figures} figures @returns {Plan} */
export function secondPlan(figures) {
  const [below, doubled] = goesAroundDoubling(figures);
  return {
    title: t("Lesson plan 2: Fair games and hidden cards"),
    aims: [
      t("Test whether a game is fair, with enough trials."),
      t("Find an average gain from chance and prize."),
      t("Explain why a fixed habit gives a hand away."),
    ],
    before: [
      t("Print a worksheet each, and the answer key."),
      t("Print the card game’s sheets for each pair."),
      t("Each pair needs cards and a {die_sides}-sided die.", { die_sides: figures.die_sides }),
      t("Pick lesson 2. The clicker does the rest."),
    ],
    stages: [
      {
        minutes: 3,
        title: t("Remember last time"),
        words: t(
          "Ask how Push Your Luck ends: after the first player reaches 100, the second has one last turn. Would you rather go first or second?",
        ),
      },
      {
        minutes: 9,
        title: t("Step 6: First or second?"),
        words: t(
          "Take a show of hands. Play 10 games, and pupils do question 1. Play 100 and 10,000, and watch the two ranges part. Questions 2 and 3, then see why.",
        ),
      },
      {
        minutes: 12,
        title: t("Play the card game in pairs"),
        words: t(
          "Read the rules together, and deal one round face up. Pairs then play a few rounds, and write each go on their scrap. Ask: at which totals did you go for it?",
        ),
      },
      {
        minutes: 10,
        title: t("Step 7: Eight or nine?"),
        words: t(
          "Predict, then pupils do questions 4 to 6 before you run it. With 10 goes, any total can lead. With 10,000, a cliff appears between {below} and {doubled}.",
          { below: below.total, doubled: doubled.total },
        ),
      },
      {
        minutes: 8,
        title: t("Step 8: Keep them guessing"),
        words: t(
          "Play rock, paper, scissors against the class, and always show rock. Question 7. Then predict, and deal the same cards again and again. Question 8.",
        ),
      },
      {
        minutes: 3,
        title: t("Finish"),
        words: t("Pupils do question 9 on their own, and a few read out their reasons."),
      },
    ],
    listenFor: [
      t("“They get the same turns, so it is fair.” One of them knows the score to beat."),
      t("“The easier roll is always better.” The prize counts too."),
      t("“Mixing means any card.” Only the best cards are in the mix."),
    ],
    further: [
      t("Question 10, for early finishers."),
      t("In step 7, change the rider. Does the cliff move?"),
      t("Invent a rule that makes the dice game fairer."),
    ],
  };
}
