/** Push Your Luck's board. */

import { does, listed, named } from "./grammar.js";

/** @import { Player } from "../lib/players.js" */
/** @import { Rules } from "../lib/types.js" */

/** @param {Rules} rules */
const bustName = (rules) => (rules.bust === "ones" ? "a 1" : "a double");

export const text = {
  scrap: "Scrap",
  scrapSheet: "Scrap sheet",
  score: "Score",
  scoreSheet: "Score sheet",
  crossedOut: "crossed out",
  headStart: "head start",
  earlierTurns: "earlier turns",
  makes: "makes",
  roll: "Roll",
  rollAgain: "Roll again",
  stop: "Stop",
  /** @param {number} scrap */
  bank: (scrap) => `bank ${scrap}`,
  bankAndWin: "and win!",
  keypad: "Tap each die as it fell",

  /** @param {Rules} rules */
  bustStamp: (rules) => (rules.bust === "ones" ? "A one!" : "Double!"),
  /** @param {number} score */
  lastTurn: (score) => `Last turn: beat ${score}`,
  playoff: "Playoff round",
  /** @param {Player} who @param {number} target */
  opening: (who, target) => `${does(who, "start")}. It’s a race to ${target}.`,
  /** @param {Player} who @param {number[]} faces @param {number} scrap */
  rolled: (who, faces, scrap) => `${does(who, "roll")} ${listed(faces)}: ${scrap} on the scrap.`,
  /** @param {Player} who @param {number[]} faces @param {number} lost @param {Rules} rules */
  busted: (who, faces, lost, rules) =>
    `${does(who, "roll")} ${listed(faces)}` +
    `${faces.length > 1 ? `: ${bustName(rules)}` : ""}! ` +
    (lost ? `${lost} wiped out.` : "No points."),
  /** @param {Player} who @param {number} points @param {number} score */
  banked: (who, points, score) => `${does(who, "bank")} ${points}, which makes ${score}.`,

  tips: {
    atTable: "Roll your real dice, then tap what each one shows.",
    opening: "Tap Roll. What you roll goes on the scrap sheet.",
    /** @param {Rules} rules */
    choosing: (rules) =>
      `Stop to keep the scrap, or roll for more. But ${bustName(rules)} wipes it!`,
    busted: "Only the scrap is lost. Points on the score sheet are safe.",
    /** @param {Player} who */
    watching: (who) => `Now ${named(who)} takes the same risk.`,
    lastTurn: "One last reply. To win, get ahead and then stop.",
    playoff: "Level scores, so play goes on. Whoever leads after a round wins.",
  },
};
