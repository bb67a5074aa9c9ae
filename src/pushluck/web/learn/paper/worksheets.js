/** The two worksheets' questions. Every number in an answer comes from the server's figures. */

import { interval } from "../../charts/intervals.js";
import { figure, percent } from "../../lib/format.js";
import { said, t } from "../../lib/words.js";
import { cardRules, goesAroundDoubling, oneIn } from "../figures.js";

/** @import { Figures, GoFigures, OpponentFigures } from "../../payloads.js" */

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
  return t("At {total} you need {need} or more to win {pays}.", { total, need, pays });
}

/** What rolling every number once would gain. @param {GoFigures} go @param {number} sides */
function working({ total, hits, pays, miss_points, gain }, sides) {
  return t("At {total}: {sum}.", {
    total,
    sum: `${hits} × ${pays} − ${sides - hits} × ${miss_points} = ${figure(gain * sides)}`,
  });
}

/** @param {Figures} figures @returns {Worksheet} */
export function firstWorksheet(figures) {
  return {
    title: t("Worksheet 1: Push Your Luck"),
    rules: t(
      "Roll two dice as often as you dare, adding up the points on your scrap. Stop, and they are safe. Roll a double, and your scrap is wiped. The race is to 100.",
    ),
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
      ask: t("Write in each square what the two dice add up to. Cross out the doubles."),
      lines: 0,
      squares: outcomes,
      answer: () =>
        t("{ways} squares, with {busts} crossed out.", { ways: outcomes.length, busts }),
      why: t("The same number on both dice makes a line from corner to corner."),
    },
    {
      ask: t(
        "What is the chance of a double? About how many would you expect in {many_rolls} rolls?",
        { many_rolls: MANY_ROLLS },
      ),
      answer: () =>
        t("{busts} in {ways}, or {chance}. About {doubles}.", {
          busts,
          ways: outcomes.length,
          chance: oneIn(bust_chance),
          doubles: figure(MANY_ROLLS * bust_chance.value),
        }),
      why: t("Every square is as likely as any other, so I just count the squares."),
    },
    {
      ask: t("What is the most that one roll can add to your scrap?"),
      answer: () =>
        t("{largest_roll}, because two sixes are a double.", {
          largest_roll: figures.largest_roll,
        }),
      why: t("A five and a six is the best that is left."),
    },
    {
      ask: t(
        "You roll five times with no double. What is the chance of a double on your next roll? Why?",
      ),
      answer: () => t("Still {chance}. Dice have no memory.", { chance: oneIn(bust_chance) }),
      why: t("The dice do not know what I rolled before."),
    },
    {
      ask: t("Challenge: what is the chance of two safe rolls in a row?"),
      answer: () =>
        t("{sum}, or about {share}.", {
          sum: `${safe.top}/${safe.bottom} × ${safe.top}/${safe.bottom} = ${twice.top}/${twice.bottom}`,
          share: percent(twice.value, 0),
        }),
      why: t("I have to be lucky once, and then lucky again."),
    },
    {
      ask: t(
        "You have {scrap} on your scrap. Imagine rolling every square once. How many points do the safe squares add in all? How many do the doubles lose in all? Should you roll?",
        { scrap: SCRAP },
      ),
      lines: 2,
      answer: () =>
        [
          t("They add {gain}. The doubles lose {busts} × {scrap} = {risk}.", {
            gain,
            busts,
            scrap: SCRAP,
            risk,
          }),
          risk < gain ? t("Roll.") : t("Stop."),
        ].join(" "),
      why: t("I can gain more than I can lose, so it is worth it."),
    },
    {
      ask: t(
        "With how many points on the scrap do the doubles lose just as much as the safe squares add?",
      ),
      answer: () => said(`${gain} ÷ ${busts} = ${break_even}.`),
      why: t("The gain stays the same, but the more I have, the more a double takes."),
    },
    {
      ask: t(
        "You went first, your score is 0, and you have 70 on your scrap. Would you stop if the other player had 0? If they had 80? Why?",
      ),
      lines: 2,
      answer: ({ choices }) =>
        choices
          .map(({ theirs, roll, stop }) => {
            const shares = {
              theirs,
              best: percent(Math.max(roll, stop), 0),
              worse: percent(Math.min(roll, stop), 0),
            };
            return roll > stop
              ? t("Against {theirs}, roll: it wins {best} of games, not {worse}.", shares)
              : t("Against {theirs}, stop: it wins {best} of games, not {worse}.", shares);
          })
          .join(" "),
      why: t("If they are about to win, playing safe will not save me."),
    },
    {
      ask: t(
        "One strategy beats another in {wins} games out of {games}. Is it sure to be the better one? How could you find out?",
        { wins: SMALL_TRIAL.wins, games: SMALL_TRIAL.games },
      ),
      answer: () =>
        t(
          "No. Its true share of wins could well be anywhere from {low} to {high}. Play many more games.",
          { low: percent(low, 0), high: percent(high, 0) },
        ),
      why: t("In so few games, the worse one can easily get lucky."),
    },
    {
      ask: [
        t(
          "Challenge: in the card game you roll a {die_sides}-sided die, and a miss costs you {miss_points}.",
          { die_sides, miss_points: below.miss_points },
        ),
        stake(below),
        stake(doubled),
        t(
          "Imagine rolling every number once. What do you gain in all at {below}, and at {doubled}?",
          { below: below.total, doubled: doubled.total },
        ),
      ].join(" "),
      answer: () => `${working(below, die_sides)} ${working(doubled, die_sides)}`,
      why: t("It is only a bit harder, and the prize is twice as big."),
    },
  ];
}

/** @param {Figures} figures @returns {Worksheet} */
export function secondWorksheet(figures) {
  return {
    title: t("Worksheet 2: Fair games and hidden cards"),
    rules: cardRules(figures),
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
      ask: t(
        "In Push Your Luck, the second player wins {wins} games out of {games}. Does that prove that the game is unfair? Why?",
        { wins: SMALL_TRIAL.wins, games: SMALL_TRIAL.games },
      ),
      answer: () =>
        t("No. Their true share could well be from {low} to {high}, and a half is in that range.", {
          low: percent(low, 0),
          high: percent(high, 0),
        }),
      why: t("A fair coin often does that too. I need lots more games."),
    },
    {
      ask: t(
        "Both players stop at {best_stop}. From the class’s biggest trial, about how many of {games} games would the second player win? How many would be fair?",
        { best_stop, games: figure(LARGE_TRIAL) },
      ),
      answer: ({ twin_first }) =>
        t("About {wins}. Fair would be {half}.", {
          wins: figure(Math.round((LARGE_TRIAL * (1 - twin_first)) / 10) * 10),
          half: figure(LARGE_TRIAL / 2),
        }),
      why: t("After thousands of games luck evens out, so the gap that is left is real."),
    },
    {
      ask: t(
        "The first player has finished on {theirs}. It is your last turn, with a score of {mine} and {scrap} on your scrap. Do you roll or stop? What do you know that they did not?",
        { theirs, mine, scrap },
      ),
      answer: () =>
        t("Roll. Stopping makes {banked}, which loses. You know the score to beat.", {
          banked: mine + scrap,
        }),
      why: t("I know exactly how far to go. They had to guess."),
    },
    {
      ask: t(
        "In the card game, the rider is a {rider}. What do you need to roll at a total of {below}, and at {doubled}? How many of the die’s {sides} numbers are enough?",
        { rider: below.rider, below: below.total, doubled: doubled.total, sides },
      ),
      answer: () =>
        each(usual, (go) =>
          t("At {total}: {need} or more, which is {hits} numbers.", {
            total: go.total,
            need: go.need,
            hits: go.hits,
          }),
        ),
      why: t("I count the number that I need as well. One more on the total takes just one away."),
    },
    {
      ask: t("With the same rider, how many points do you win at {below}, and at {doubled}?", {
        below: below.total,
        doubled: doubled.total,
      }),
      answer: () =>
        t("At {below}: {pays}. At {doubled}: 2 × {need} = {prize}.", {
          below: below.total,
          pays: below.pays,
          doubled: doubled.total,
          need: doubled.need,
          prize: doubled.pays,
        }),
      why: t("The prize doubles once the total is {doubled}. The rider does not count for that.", {
        doubled: doubled.total,
      }),
    },
    {
      ask: t(
        "Imagine rolling every number once. Add up your wins, and take off {miss_points} for each miss. What do you gain at {below}, and at {doubled}? Which is better?",
        { miss_points: below.miss_points, below: below.total, doubled: doubled.total },
      ),
      lines: 2,
      answer: () =>
        [
          each(usual, (go) => working(go, sides)),
          t("So {total} is better.", {
            total: (doubled.gain > below.gain ? doubled : below).total,
          }),
        ].join(" "),
      why: t("It is only a bit harder, and the prize is twice as big."),
    },
    {
      ask: t(
        "You play rock, paper, scissors {throws} times with a friend who knows your plan. How many can they win if you always show rock? About how many if a die picks for you?",
        { throws: THROWS },
      ),
      answer: () => t("All {throws}. About {third}.", { throws: THROWS, third: THROWS / 3 }),
      why: t("If even I do not know what I will do, they cannot know either."),
    },
    {
      ask: t(
        "With the same hand, a perfect player sometimes plays one card and sometimes another. Has it made a mistake? Why does it do that?",
      ),
      answer: () => t("No. Those cards win equally often, and mixing them hides its hand."),
      why: t("If I always did the same thing, my move would tell you what I am holding."),
    },
    {
      ask: t("A friend says: “So it is best to play any card at all, by luck.” Are they right?"),
      answer: () => t("No. It mixes only its best cards, and never plays a worse one."),
      why: t("A bad card is still bad, even when it is a surprise."),
    },
    {
      ask: t(
        "Challenge: do question 6 again with a rider of {high_rider}. Why might your opponent save that card?",
        { high_rider: HIGH_RIDER },
      ),
      lines: 2,
      answer: () => each(hard, (go) => working(go, sides)),
      why: t("A big rider makes me miss nearly every time, so they get the points."),
    },
  ];
}
