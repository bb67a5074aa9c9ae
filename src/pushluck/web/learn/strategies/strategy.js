/** A group's strategy, as this browser keeps it. Its name never goes to the server. */

import { recall, remember } from "../../lib/storage.js";
import { text } from "../../text/learn-strategies.js";
import { toldApart } from "../names.js";

/** @typedef {{name: string, hold: number, rolls: number, behind: number}} Strategy 0 is unused. */

export const PARTS = /** @type {const} */ (["hold", "rolls", "behind"]);

const SAVED = "strategies";

/** @returns {Strategy[]} */
export function savedStrategies() {
  const saved = recall(SAVED, [
    { name: text.examples[0], hold: 20, rolls: 0, behind: 0 },
    { name: text.examples[1], hold: 0, rolls: 7, behind: 0 },
  ]);
  // The first release let two groups have one name.
  const names = toldApart(saved.map(({ name }) => name));
  return saved.map((strategy, index) => ({ ...strategy, name: names[index] }));
}

/** @param {Strategy[]} strategies */
export function saveStrategies(strategies) {
  remember(SAVED, strategies);
}

/** The built-in bot that plays it, such as "hold:20+behind:10". @param {Strategy} strategy */
export function botName(strategy) {
  const used = PARTS.filter((part) => strategy[part]);
  return used.map((part) => `${part}:${strategy[part]}`).join("+");
}
