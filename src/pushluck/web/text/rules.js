/**
 * Both games' rules, as they stand under the given house rules. A ruling is our choice where the
 * published rules are silent or can be read two ways.
 */

/** @import { Rules } from "../lib/types.js" */
/** @typedef {{steps: Record<string, [title: string, words: string]>, rulings: (string | false)[]}} Rulebook */

/** @param {Rules} rules @returns {Rulebook} */
function dice(rules) {
  const thrown = ["one die", "two dice", "three dice"][rules.dice - 1];
  const sides = rules.sides === 6 ? "" : ` with ${rules.sides} sides`;
  const ones = rules.bust === "ones";
  const immediate = rules.finish === "immediate";
  return {
    steps: {
      roll: [
        "Roll",
        `On your turn, roll ${thrown}${sides}. What you roll goes on your scrap sheet.`,
      ],
      choose: [
        "Roll again, or stop",
        "Roll as often as you dare. When you stop, the scrap goes on the score sheet, where it is safe.",
      ],
      bust: [
        ones ? "Beware of a 1" : "Beware of a double",
        `If ${ones ? "a die shows 1" : "two dice match"}, your scrap is wiped and your turn ends with 0.`,
      ],
      win: [
        `Race to ${rules.target}`,
        immediate
          ? `The first to stop on ${rules.target} or more wins at once.`
          : `Scores are checked when both have had their turn. ${rules.target} or more wins. If both get there, the higher score wins.`,
      ],
    },
    rulings: [
      `Exactly ${rules.target} counts.`,
      !immediate &&
        "Reaching the target ends nothing by itself. The first player may roll on to build a lead. The second always gets a reply, and has to stop to bank it.",
      !immediate &&
        (rules.tie === "draw"
          ? "Level scores at or past the target are a draw."
          : "If the scores are level at or past the target, whole rounds go on until one ends with a leader."),
    ],
  };
}

/** @param {Rules} rules @returns {Rulebook} */
function cards(rules) {
  const tens = rules.tens
    ? `, and ${["one ten", "two tens", "three tens", "four tens"][rules.tens - 1]}`
    : "";
  const loot = rules.steal === "score" ? "all your points" : `those ${rules.exact_points}`;
  const steal =
    rules.steal === "off" ? "" : ` But your opponent then rolls, and on a 20 steals ${loot}.`;
  /** @type {Record<string, string>} */
  const starters = {
    alternate: "The players take turns to start a round.",
    winner: "Whoever gained a round’s points starts the next.",
    loser: "Whoever did not gain a round’s points starts the next.",
  };
  return {
    steps: {
      deal: [
        "Deal",
        `The deck has four each of ace (1) to 5${tens}. Each player gets three hidden cards. One card is turned up to start the total.`,
      ],
      play: [
        "Add a card, or go for it",
        "On your turn, add a card to the total, or go for it: bet that you can roll that high. Whoever starts the round has to play a card first.",
      ],
      rider: [
        "The rider",
        "When you go for it, your opponent adds one more card, from their hand or blind from the deck. It raises the number that you need.",
      ],
      roll: [
        "Roll the d20",
        `Roll that number or more to win ${rules.rider_scores ? "that many points" : "the total"}, doubled if the total was ${rules.double_at} or more before the rider. Miss, and your opponent gains ${rules.miss_points}.`,
      ],
      bust: [
        "Bust",
        `Play a card that takes the total past ${rules.bust_at}, and you gain ${rules.bust_points}. Land on exactly ${rules.bust_at} to gain ${rules.exact_points}.${steal}`,
      ],
      win: [
        `Race to ${rules.target}`,
        `A roll or a bust ends the round, and all the cards are shuffled. The first to ${rules.target} wins.`,
      ],
    },
    rulings: [
      rules.rider_scores ? "A hit pays for the rider too." : "A hit does not pay for the rider.",
      rules.rider === "required"
        ? "There has to be a rider. With an empty hand it is the blind one."
        : "The opponent may add no rider at all.",
      "A rider cannot bust. If it takes the number past 20, that is a miss with no roll.",
      rules.steal === "score" && "A steal takes the whole score, the points just gained included.",
      rules.steal !== "off" &&
        "The winner is checked after the steal roll, so a steal can win the game.",
      starters[rules.starter],
      "A player with an empty hand has to go for it. Nobody draws during a round.",
    ],
  };
}

export const text = {
  books: { dice, cards },
  rulings: "Our rulings",
  rulingsWhy: "Where the published rules are silent or can be read two ways, we play it like this.",
  credit: { dice: "A game by David Shaw. ", cards: "A game by Collin Krueger. " },
  original: "Read the original rules",
  play: "Play",
};
