/** The groups' strategies, whose names no room or trial is told. */

import { t } from "../../lib/words.js";
import { unlike } from "../names.js";

/** @import { ClassRecord, Source } from "./record.js" */
/**
 * A part that is 0 is unused.
 * @typedef {{hold: number, rolls: number, behind: number}} Rule
 *
 * One with no name goes by its `number`, or is an `example`. One that was handed in keeps the name
 * that was `asked` for until the teacher has seen it.
 * @typedef {Rule & Partial<Source> & {id: number, name: string, number?: number, example?: number,
 *   asked?: string}} Strategy
 *
 * @typedef {{type: "strategies"} & ({do: "save", strategy: Rule & Partial<Strategy>}
 *   | {do: "remove", id: number})} StrategyAction
 */

export const PARTS = /** @type {const} */ (["hold", "rolls", "behind"]);
/** @type {Strategy[]} */
export const EXAMPLES = [
  { id: 1, name: "", example: 0, hold: 20, rolls: 0, behind: 0 },
  { id: 2, name: "", example: 1, hold: 0, rolls: 7, behind: 0 },
];

/** @param {Pick<Strategy, "name" | "number" | "example">} strategy */
export function groupName({ name, number = 0, example = -1 }) {
  return name || ([t("Careful Cats"), t("Bold Bears")][example] ?? t("Group {number}", { number }));
}

/** The built-in bot that plays it, such as "hold:20+behind:10". @param {Rule} rule */
export function botName(rule) {
  const used = PARTS.filter((part) => rule[part]);
  return used.map((part) => `${part}:${rule[part]}`).join("+");
}

/** @param {Strategy[]} strategies */
export function groupsOf(strategies) {
  return strategies.filter(({ example }) => example === undefined);
}

/** Every group, and as many of the examples as there is still room for. @param {Strategy[]} strategies @param {number} places */
export function entrants(strategies, places) {
  let spare = places - groupsOf(strategies).length;
  return strategies.filter(({ example }) => example === undefined || spare-- > 0);
}

/** @param {ClassRecord} record @param {StrategyAction} action @returns {Partial<ClassRecord>} */
export function changeStrategies({ strategies, lastId }, action) {
  if (action.do === "remove")
    return { strategies: strategies.filter(({ id }) => id !== action.id) };
  const old = strategies.find(({ id }) => id === action.strategy.id);
  const others = strategies.filter((each) => each !== old);
  let number = groupsOf(others).length + 1;
  while (others.some((each) => each.number === number)) number += 1;
  const made = { id: lastId + 1, name: "", number, ...old, ...action.strategy, example: undefined };
  made.name = unlike(others, made.name);
  if (old) return { strategies: strategies.map((each) => (each === old ? made : each)) };
  return { strategies: [...strategies, { ...made, id: lastId + 1 }], lastId: lastId + 1 };
}
