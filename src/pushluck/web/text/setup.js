/** Setting up a game. */

import { does } from "./grammar.js";

export const text = {
  newGame: "New game",
  mode: "Who is playing?",
  modes: {
    bot: ["Against a bot", "Just you"],
    screen: ["Two of us", "On this screen"],
    friend: ["Play a friend", "On their device"],
    table: ["At a real table", "We keep score"],
  },
  level: "How strong?",
  /** @type {Record<string, string>} */
  levels: { easy: "Easy", medium: "Medium", hard: "Hard", perfect: "Perfect" },
  yourName: "Your name",
  optional: "Optional",
  names: ["Player 1", "Player 2"],
  me: "Me",
  opponents: { bot: "The bot", friend: "My friend" },
  starter: "Who starts?",
  toss: "Toss a coin",
  yourFriend: "Your friend",
  /** @param {import("../lib/players.js").Player} who */
  tossWon: (who) => `${does(who, "win")} the toss.`,
  start: "Start the game",
  invite: "Invite a friend",

  fold: "House rules and head start",
  changed: "(changed)",
  presets: "Ready-made rules",
  /** @type {Record<string, string>} */
  presetNames: { published: "As published", quick: "Quick game to 50", pig: "Classic Pig" },
  /** @param {string} who */
  headStart: (who) => `Head start: ${who}`,
  /** @param {number} low @param {number} high */
  between: (low, high) => `${low} to ${high}`,
  /** @param {string} option @param {string} choice */
  setOption: (option, choice) => `Set “${option}” to “${choice}”`,
  /** @type {Record<string, string>} */
  options: {
    target: "Score to reach",
    dice: "Number of dice",
    sides: "Sides on a die",
    bust: "What wipes the scrap",
    finish: "How it ends",
    tie: "Level at the end",
    double_at: "Pays double from",
    bust_at: "Total that busts",
    tens: "Tens in the deck",
    miss_points: "Points for a miss",
    bust_points: "Points for a bust",
    exact_points: "Points for landing exactly",
    rider: "A rider is",
    rider_scores: "A hit pays for the rider",
    steal: "A steal takes",
    starter: "Next round’s starter",
  },
  /** @type {Record<string, string>} */
  choices: {
    doubles: "A double",
    ones: "Any 1",
    "equal-turns": "Equal turns",
    immediate: "First there wins",
    playoff: "Play on",
    draw: "A draw",
    required: "Required",
    optional: "Optional",
    true: "Yes",
    false: "No",
    score: "Every point",
    bonus: "Only the bonus",
    off: "No steals",
    alternate: "Take turns",
    winner: "The winner",
    loser: "The loser",
  },
};
