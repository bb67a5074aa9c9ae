/** The sentences of the class game. */

import { said } from "../lib/words.js";
import { many } from "./learn.js";

/** @import { Round } from "../learn/class/game.js" */
/** @typedef {{stop: number, score: number}} Rule */

/** In one line. More winners than this are listed under it. */
export const MOST_NAMED = 4;

export const text = {
  title: "The whole class plays",
  howToPlay: [
    "Everyone stands up. Each roll adds to the scrap, which you all share.",
    "Sit down to bank the scrap. Those points are safe.",
    "Still standing when a double comes? You score 0 for that round.",
    "The highest total wins.",
  ],
  names: "Names",
  /** @param {number} most */
  namesNote: (most) =>
    `Type up to ${most}, or paste your register. Only this computer stores them.`,
  /** @param {number} count */
  found: (count) => `${many(count, "pupil")}. Untick any row that is not one.`,
  tickColumns: "Tick what makes up a name. The rest is not kept.",
  /** @param {number} number */
  column: (number) => `Column ${number}`,
  /** @param {number} row */
  hasHeadings: (row) => (row === 1 ? "The first row is headings" : `Rows 1 to ${row} are headings`),
  inEachRow: "Pupils in each row",
  blocks: { 0: "One in each cell", 1: "One", 2: "Two, side by side", 3: "Three, side by side" },
  noColumn: "Nobody is on the list. Tick a column, or untick the headings.",
  noNames: "Type or paste at least one name.",
  /** @param {number} count @param {number} most */
  tooMany: (count, most) =>
    `That is ${count} names, and the most is ${most}. Take out ${count - most}, or play in pairs.`,
  /** @param {number} most */
  listTooLong: (most) => `That is far too long for ${most} names. Paste only the column of names.`,
  /** @param {string} name @param {number} most */
  nameTooLong: (name, most) =>
    `“${said({ name })}” is over ${most} letters long. Put each name on a line of its own.`,
  rounds: "Rounds",
  start: "Start the game",
  forget: "Forget the names",

  pupils: "Pupils",
  /** @param {number} number */
  numbered: (number) => `Pupil ${number}`,
  newPupil: "Another pupil",
  add: "Add",
  /** @param {number} most */
  full: (most) => `A class has at most ${most} pupils.`,
  /** @param {string} name */
  remove: (name) => `Remove ${name}`,
  removeIt: "Remove",
  pointsGo: "Their points in this game go too.",
  earlier: "Earlier games, as CSV",
  aboutColumns: ["Class", "Date"],
  otherDice: "Different dice?",
  laterRollsGo:
    "You have gone back, and these dice differ from last time. The later rolls will be lost.",
  scrap: "Scrap",
  /** @param {number} round @param {number} rounds */
  round: (round, rounds) => `Round ${round} of ${rounds}`,
  /** @param {Round} round */
  roll({ rolls, scraps, isOver }) {
    const last = rolls.at(-1);
    return last ? `${said(last.faces)}.${isOver ? "" : ` The scrap is ${scraps.at(-1)}.`}` : "";
  },
  /** @param {Round} round @param {number} standing */
  news({ rolls, isOver }, standing) {
    if (rolls.length === 0) return "Everyone stand up!";
    if (isOver)
      return standing ? `A double! ${many(standing, "pupil")} caught.` : "A double! All safe.";
    if (standing) return `${standing} standing. Tap a name to bank.`;
    return "All seated. Roll on: how far would it have gone?";
  },
  rollButton: "Roll",
  nextRound: "Next round",
  seeResults: "See the results",
  finishEarly: "Finish early",
  undo: "Undo",
  realDice: "Real dice",
  enter: "Enter",
  /** @param {number} sides */
  notARoll: (sides) => `Type both dice, each from 1 to ${sides}, like 3 5.`,
  totalIs: ", total ",
  /** @param {number} points */
  banked: (points) => `(+${points})`,
  mend: "Fix a tap",
  tooLate: "The dice have moved on. Use “Fix a tap” to change that.",
  nothingToMend: "There has been nothing to bank yet.",
  pupil: "Pupil",
  whichRound: "Round",
  satAt: "Sat down at",
  stood: "Stayed up",
  done: "Done",
  otherTab: "The game had moved on in another tab. This is how it stands now.",
  newGame: "New game",
  scoresGo: "These scores will be wiped. The names are kept.",

  /** @param {string[]} names */
  who: (names) => (names.length > MOST_NAMED ? many(names.length, "pupil") : said(names)),
  /** @param {string[]} names @param {number} score @returns {string} */
  winners(names, score) {
    if (score === 0) return "Nobody banked a point!";
    return `${text.who(names)} ${names.length === 1 ? "wins" : "win"} with ${score}!`;
  },
  /** @param {Rule} rule @param {number} beatIt */
  steady: ({ stop, score }, beatIt) =>
    `In the long run, “stop at ${stop}” scores most. On these rolls it would have scored ${score}. ${beatIt ? many(beatIt, "pupil") : "Nobody"} beat it.`,
  /** @param {Rule} rule */
  luckiest: ({ stop, score }) =>
    `Looking back, “stop at ${stop}” suited these rolls best, with ${score}. Would it win again?`,
  noneBetter: "Even looking back, no other rule would have scored more.",
  /** @param {Rule} rule */
  rule: ({ stop, score }) => `Stop at ${stop}: ${score}`,
  chart: "Everyone’s score",
  onePupil: "One pupil",
  head: ["Name", "Score", "Place"],
  /** @param {number[]} scores */
  spread: (scores) =>
    `${many(scores.length, "score")}, from ${Math.min(...scores)} to ${Math.max(...scores)}.`,
  /** @param {number} round */
  roundColumn: (round) => `Round ${round}`,
  saveCsv: "Save for Excel (CSV)",
};
