/** All that is known of one class, and the one step that changes it. Everything in this folder is pure. */

import { playGame } from "./game.js";
import { changePupils } from "./pupils.js";
import { hear } from "./register.js";
import { changeStrategies, EXAMPLES } from "./strategies.js";

/**
 * @typedef {object} ClassRecord
 * @property {number} version
 * @property {string} name Empty until the teacher gives one.
 * @property {import("./pupils.js").Pupil[]} pupils
 * @property {number} lastId Of any pupil or strategy. None is used twice.
 * @property {number} rounds Of the next game.
 * @property {import("./game.js").ClassGame | null} game
 * @property {import("./game.js").PastGame[]} past Finished games, the latest first.
 * @property {import("./strategies.js").Strategy[]} strategies
 * @property {Record<string, import("./register.js").Device>} devices
 * @property {(Source & {step: string, option: number})[]} votes
 * @property {(Source & {step: string, throws: number[]})[]} trials
 * @property {number} lesson The plan that is picked.
 * @property {(number | null)[]} stages By plan, how far the class has got. Null before it begins.
 * @property {Record<string, Record<string, any>>} screens What has been done on each.
 * @property {{key: string, code?: string, isOpen: boolean, until: number} | null} door
 *
 * Whose something is, and the device that it came from.
 * @typedef {{pupil: number, device?: string}} Source
 *
 * @typedef {import("./game.js").GameAction | import("./pupils.js").PupilAction
 *   | import("./strategies.js").StrategyAction | import("./register.js").Message
 *   | {type: "set", changes: Partial<Pick<ClassRecord, "name" | "rounds" | "lesson" | "door">>}
 *   | {type: "place", lesson: number, stage: number | null}
 *   | {type: "screen", name: string, changes: object}
 *   | {type: "forget games"} | {type: "forget trials", name: string}
 *   | {type: "forget screens", names: string[]}} Action
 */

export const VERSION = 2;

/** @returns {ClassRecord} */
export function newRecord(name = "") {
  return {
    version: VERSION,
    name,
    pupils: [],
    lastId: EXAMPLES.length,
    rounds: 5,
    game: null,
    past: [],
    strategies: EXAMPLES,
    devices: {},
    votes: [],
    trials: [],
    lesson: 0,
    stages: [null, null],
    screens: {},
    door: null,
  };
}

/** @param {ClassRecord} record @param {Action} action @returns {ClassRecord} */
export function step(record, action) {
  return { ...record, ...changesBy(record, action) };
}

/** @param {ClassRecord} record @param {Action} action @returns {Partial<ClassRecord>} */
function changesBy(record, action) {
  const { screens, votes, trials } = record;
  switch (action.type) {
    case "set":
      return action.changes;
    case "place":
      return { lesson: action.lesson, stages: record.stages.with(action.lesson, action.stage) };
    case "screen":
      return {
        screens: { ...screens, [action.name]: { ...screens[action.name], ...action.changes } },
      };
    case "forget games":
      return { past: [] };
    case "forget trials":
      return { trials: trials.filter(({ step }) => step !== action.name) };
    case "forget screens": {
      const stays = (/** @type {string} */ name) => !action.names.includes(name);
      return {
        screens: Object.fromEntries(Object.entries(screens).filter(([name]) => stays(name))),
        votes: votes.filter(({ step }) => stays(step)),
        trials: trials.filter(({ step }) => stays(step)),
      };
    }
    case "game":
      return playGame(record, action);
    case "pupils":
      return changePupils(record, action);
    case "strategies":
      return changeStrategies(record, action);
    case "message":
      return hear(record, action);
  }
}
