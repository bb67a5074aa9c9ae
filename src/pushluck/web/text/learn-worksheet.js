/** The two worksheets' questions. Every number in an answer comes from the server's figures. */

import { interval } from "../charts/intervals.js";
import { goesAroundDoubling } from "../learn/figures.js";
import { figure, percent } from "../lib/format.js";
import { oneIn } from "./learn.js";

/** @import { Figures, GoFigures, OpponentFigures } from "../payloads.js" */

export const text = {
  key: "Answer key, with each reason as a pupil might put it",
  name: "Name",
  /** @param {string} reason */
  why: (reason) => `Why: “${reason}”`,
};

const MANY_ROLLS = 600;
const SCRAP = 20;
const SMALL_TRIAL = { name: "", wins: 7, games: 10 };
const LARGE_TRIAL = 1000;
const LAST_TURN = { theirs: 104, mine: 60, scrap: 40 };
const THROWS = 30;
const HIGH_RIDER = 10;

/**
 * @typedef {object} Question
 * @property {string} ask
 * @property {number} [lines] To write on.
 * @property {Figures["outcomes"]} [squares] A grid to fill in.
 * @property {(opponent: OpponentFigures) => string} answer
 * @property {string} why In a pupil's words.
 *
 * @typedef {{title: string, rules: string, questions: Question[]}} Worksheet
 */

/** @param {GoFigures} go */
function stake({ total, need, pays }) {
  return `At ${total} you need ${need} or more to win ${pays}.`;
}

/** What rolling every number once would gain. @param {GoFigures} go @param {number} sides */
function working({ total, hits, pays, miss_points, gain }, sides) {
  return `At ${total}: ${hits} × ${pays} − ${sides - hits} × ${miss_points} = ${figure(gain * sides)}.`;
}

/** @param {Figures} figures @returns {Worksheet} */
export function firstWorksheet(figures) {
  return {
    title: "Worksheet 1: Push Your Luck",
    rules:
      "Roll two dice as often as you dare, adding up the points on your scrap. Stop, and they are safe. Roll a double, and your scrap is wiped. The race is to 100.",
    questions: firstQuestions(figures),
  };
}

/** @param {Figures} figures @returns {Question[]} */
function firstQuestions(figures) {
  const { outcomes, busts, bust_chance, survival, break_even, die_sides } = figures;
  const { risk, gain } = figures.balance[SCRAP];
  const [safe, twice] = [survival[1], survival[2]];
  const [below, doubled] = goesAroundDoubling(figures);
  const { low, high } = interval(SMALL_TRIAL);
  return [
    {
      ask: "Write in each square what the two dice add up to. Cross out the doubles.",
      lines: 0,
      squares: outcomes,
      answer: () => `${outcomes.length} squares, with ${busts} crossed out.`,
      why: "The same number on both dice makes a line from corner to corner.",
    },
    {
      ask: `What is the chance of a double? About how many would you expect in ${MANY_ROLLS} rolls?`,
      answer: () =>
        `${busts} in ${outcomes.length}, or ${oneIn(bust_chance)}. About ${figure(MANY_ROLLS * bust_chance.value)}.`,
      why: "Every square is as likely as any other, so I just count the squares.",
    },
    {
      ask: "What is the most that one roll can add to your scrap?",
      answer: () => `${figures.largest_roll}, because two sixes are a double.`,
      why: "A five and a six is the best that is left.",
    },
    {
      ask: "You roll five times with no double. What is the chance of a double on your next roll? Why?",
      answer: () => `Still ${oneIn(bust_chance)}. Dice have no memory.`,
      why: "The dice do not know what I rolled before.",
    },
    {
      ask: "Challenge: what is the chance of two safe rolls in a row?",
      answer: () =>
        `${safe.top}/${safe.bottom} × ${safe.top}/${safe.bottom} = ${twice.top}/${twice.bottom}, or about ${percent(twice.value, 0)}.`,
      why: "I have to be lucky once, and then lucky again.",
    },
    {
      ask: `You have ${SCRAP} on your scrap. Imagine rolling every square once. How many points do the safe squares add in all? How many do the doubles lose in all? Should you roll?`,
      lines: 2,
      answer: () =>
        `They add ${gain}. The doubles lose ${busts} × ${SCRAP} = ${risk}. ${risk < gain ? "Roll" : "Stop"}.`,
      why: "I can gain more than I can lose, so it is worth it.",
    },
    {
      ask: "With how many points on the scrap do the doubles lose just as much as the safe squares add?",
      answer: () => `${gain} ÷ ${busts} = ${break_even}.`,
      why: "The gain stays the same, but the more I have, the more a double takes.",
    },
    {
      ask: "You went first, your score is 0, and you have 70 on your scrap. Would you stop if the other player had 0? If they had 80? Why?",
      lines: 2,
      answer: ({ choices }) =>
        choices
          .map(({ theirs, roll, stop }) => {
            const [best, worse] = [Math.max(roll, stop), Math.min(roll, stop)];
            const move = roll > stop ? "roll" : "stop";
            return `Against ${theirs}, ${move}: it wins ${percent(best, 0)} of games, not ${percent(worse, 0)}.`;
          })
          .join(" "),
      why: "If they are about to win, playing safe will not save me.",
    },
    {
      ask: `One strategy beats another in ${SMALL_TRIAL.wins} games out of ${SMALL_TRIAL.games}. Is it sure to be the better one? How could you find out?`,
      answer: () =>
        `No. Its true share of wins could well be anywhere from ${percent(low, 0)} to ${percent(high, 0)}. Play many more games.`,
      why: "In so few games, the worse one can easily get lucky.",
    },
    {
      ask: `Challenge: in the card game you roll a ${die_sides}-sided die, and a miss costs you ${below.miss_points}. ${stake(below)} ${stake(doubled)} Imagine rolling every number once. What do you gain in all at ${below.total}, and at ${doubled.total}?`,
      answer: () => `${working(below, die_sides)} ${working(doubled, die_sides)}`,
      why: "It is only a bit harder, and the prize is twice as big.",
    },
  ];
}

/** @param {Figures} figures @returns {Worksheet} */
export function secondWorksheet(figures) {
  const { die_sides, double_at, goes } = figures;
  return {
    title: "Worksheet 2: Fair games and hidden cards",
    rules: `In the card game, cards add up to a total. When you go for it, your opponent adds one more card, the rider. Roll that sum or more on a ${die_sides}-sided die to win that many points, doubled if the total was ${double_at} or more. Miss, and they get ${goes[0].miss_points}.`,
    questions: secondQuestions(figures),
  };
}

/** @param {Figures} figures @returns {Question[]} */
function secondQuestions(figures) {
  const { die_sides: sides, best_stop } = figures;
  const usual = goesAroundDoubling(figures);
  const hard = goesAroundDoubling(figures, HIGH_RIDER);
  const [below, doubled] = usual;
  const { low, high } = interval(SMALL_TRIAL);
  const { theirs, mine, scrap } = LAST_TURN;
  /** @param {GoFigures[]} goes @param {(go: GoFigures) => string} say */
  const each = (goes, say) => goes.map(say).join(" ");
  return [
    {
      ask: `In Push Your Luck, the second player wins ${SMALL_TRIAL.wins} games out of ${SMALL_TRIAL.games}. Does that prove that the game is unfair? Why?`,
      answer: () =>
        `No. Their true share could well be from ${percent(low, 0)} to ${percent(high, 0)}, and a half is in that range.`,
      why: "A fair coin often does that too. I need lots more games.",
    },
    {
      ask: `Both players stop at ${best_stop}. From the class’s biggest trial, about how many of ${figure(LARGE_TRIAL)} games would the second player win? How many would be fair?`,
      answer: ({ twin_first }) =>
        `About ${figure(Math.round((LARGE_TRIAL * (1 - twin_first)) / 10) * 10)}. Fair would be ${figure(LARGE_TRIAL / 2)}.`,
      why: "After thousands of games luck evens out, so the gap that is left is real.",
    },
    {
      ask: `The first player has finished on ${theirs}. It is your last turn, with a score of ${mine} and ${scrap} on your scrap. Do you roll or stop? What do you know that they did not?`,
      answer: () =>
        `Roll. Stopping makes ${mine + scrap}, which loses. You know the score to beat.`,
      why: "I know exactly how far to go. They had to guess.",
    },
    {
      ask: `In the card game, the rider is a ${below.rider}. What do you need to roll at a total of ${below.total}, and at ${doubled.total}? How many of the die’s ${sides} numbers are enough?`,
      answer: () =>
        each(usual, (go) => `At ${go.total}: ${go.need} or more, which is ${go.hits} numbers.`),
      why: "I count the number that I need as well. One more on the total takes just one away.",
    },
    {
      ask: `With the same rider, how many points do you win at ${below.total}, and at ${doubled.total}?`,
      answer: () =>
        `At ${below.total}: ${below.pays}. At ${doubled.total}: 2 × ${doubled.need} = ${doubled.pays}.`,
      why: `The prize doubles once the total is ${doubled.total}. The rider does not count for that.`,
    },
    {
      ask: `Imagine rolling every number once. Add up your wins, and take off ${below.miss_points} for each miss. What do you gain at ${below.total}, and at ${doubled.total}? Which is better?`,
      lines: 2,
      answer: () =>
        `${each(usual, (go) => working(go, sides))} So ${doubled.gain > below.gain ? doubled.total : below.total} is better.`,
      why: "It is only a bit harder, and the prize is twice as big.",
    },
    {
      ask: `You play rock, paper, scissors ${THROWS} times with a friend who knows your plan. How many can they win if you always show rock? About how many if a die picks for you?`,
      answer: () => `All ${THROWS}. About ${THROWS / 3}.`,
      why: "If even I do not know what I will do, they cannot know either.",
    },
    {
      ask: "With the same hand, a perfect player sometimes plays one card and sometimes another. Has it made a mistake? Why does it do that?",
      answer: () => "No. Those cards win equally often, and mixing them hides its hand.",
      why: "If I always did the same thing, my move would tell you what I am holding.",
    },
    {
      ask: "A friend says: “So it is best to play any card at all, by luck.” Are they right?",
      answer: () => "No. It mixes only its best cards, and never plays a worse one.",
      why: "A bad card is still bad, even when it is a surprise.",
    },
    {
      ask: `Challenge: do question 6 again with a rider of ${HIGH_RIDER}. Why might your opponent save that card?`,
      lines: 2,
      answer: () => each(hard, (go) => working(go, sides)),
      why: "A big rider makes me miss nearly every time, so they get the points.",
    },
  ];
}
