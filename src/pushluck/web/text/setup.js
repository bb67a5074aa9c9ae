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
  pickAnotherBot: "Pick another bot, or one of the sets of rules.",
  invite: "Invite a friend",

  fold: "House rules and head start",
  changed: "(changed)",
  presets: "Ready-made rules",

  /** Those that every game has. @type {Record<string, string>} */
  labels: {
    published: "As published",
    quick: "Quick game to 50",
    target: "Score to reach",
    true: "Yes",
    false: "No",
  },
  /** @param {string} who */
  headStart: (who) => `Head start: ${who}`,
  /** @param {number} low @param {number} high */
  between: (low, high) => `${low} to ${high}`,
  /** @param {string} option @param {string} choice */
  setOption: (option, choice) => `Set “${option}” to “${choice}”`,
};
