/** The sentences of the strategies page. */

import { figure } from "../lib/format.js";
import { said } from "../lib/words.js";
import { many } from "./learn.js";

const MOST_NAMED = 3;

export const text = {
  title: "Which strategy is best?",
  examples: ["Careful Cats", "Bold Bears"],
  /** @param {number} number */
  group: (number) => `Group ${number}`,
  /** @param {{hold: number, rolls: number, behind: number}} strategy */
  describe({ hold, rolls, behind }) {
    const stops = [hold && `at ${many(hold, "point")}`, rolls && `after ${many(rolls, "roll")}`];
    const pushOn = behind ? ` Push on when ${behind} or more behind.` : "";
    return `Stop ${stops.filter(Boolean).join(" or ")}.${pushOn}`;
  },
  /** The same, for a long list. @param {{hold: number, rolls: number, behind: number}} strategy */
  brief({ hold, rolls, behind }) {
    const stops = [hold, rolls && many(rolls, "roll")].filter(Boolean).join(" or ");
    return `Stop at ${stops}.${behind ? ` Push on if ${behind} behind.` : ""}`;
  },
  add: "Add a strategy",
  /** @param {number} most */
  full: (most) => `There is room for ${most} strategies. Change or remove one.`,
  /** @param {string} name */
  edit: (name) => `Change ${name}`,
  play: "Play",
  /** @param {string} name */
  playAgainst: (name) => `Play against ${name}`,

  build: "Build a strategy",
  name: "Name",
  leaveEmpty: "Fill in the rules you want. Leave the others empty.",
  fields: {
    hold: "Stop at this many points",
    rolls: "Stop after this many rolls",
    behind: "But push on when behind by this many",
  },
  always:
    "“Behind” counts your scrap as yours. Every strategy stops on reaching 100, and on the last turn it rolls until it is ahead.",
  /** @param {string} label @param {number} most */
  outOfRange: (label, most) => `“${label}” takes a whole number from 1 to ${most}.`,
  neverStops: "A strategy has to stop some time. Give it a number of points or of rolls.",
  /** @param {string} name */
  nameTaken: (name) => `Another group is called “${name}”. Choose a different name.`,
  save: "Save",
  remove: "Remove",

  run: {
    legend: "How many games each?",
    describe: (/** @type {string} */ size) => `Play ${size} games each`,
  },
  chart: "Share of games won",
  needsTwo: "It takes two strategies to have a contest.",
  predict: "Predict the winner, then play. Each strategy goes first in half of its games.",
  /** @param {number} games @param {number} wanted */
  playing: (games, wanted) => `Playing: ${figure(games)} of ${figure(wanted)} games each.`,
  level: "It is level at the top.",
  /** @type {Record<string, (name: string) => string>} */
  leads: {
    clear: (name) => `“${name}” won by so much that it is hardly likely to be chance.`,
    apart: (name) => `“${name}” won well, but flukes like that do happen. Play more games.`,
    overlap: (name) => `“${name}” won most, but the ranges overlap, so it may be chance.`,
  },
  /** @param {string} name */
  luck: (name) => `“${name}” won most, but only by luck!`,
  reveal: "Reveal the answer",
  hide: "Hide the answer",
  solving: "The exact answer is on its way.",
  /** @param {string[]} names */
  best(names) {
    const quoted = said(names.map((name) => `“${name}”`));
    const who = names.length > MOST_NAMED ? `${names.length} strategies` : quoted;
    return `In the long run, ${who} ${names.length > 1 ? "are equal best" : "is best"}.`;
  },
};
