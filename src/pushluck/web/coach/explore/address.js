/** A position as the query of the explorer's address, so that it can be shared. */

/** @import { Rules } from "../../lib/types.js" */
/** @typedef {Record<string, any>} Spot The keys of POST /api/positions. */

const RULE = "rule.";
const SWITCH = new Map(Object.entries({ true: true, 1: true, false: false, 0: false, "": false }));

/** @param {string} game @param {Spot} spot @param {Rules} [rules] */
export function explorerPath(game, spot, rules = {}) {
  const named = Object.entries(rules).map(([name, value]) => [RULE + name, value]);
  const pairs = [...Object.entries(spot), ...named].map(([key, value]) => [key, String(value)]);
  return `explore/${game}?${new URLSearchParams(pairs)}`.replaceAll("%2C", ",");
}

/**
 * The keys of `usual` that the query has. What cannot be read stays as text, to be refused by name.
 * @param {URLSearchParams} query @param {Spot} usual @returns {Spot}
 */
export function readSpot(query, usual) {
  const given = Object.entries(usual).filter(([key]) => query.has(key));
  const entries = given.map(([key, value]) => {
    const typed = (query.get(key) ?? "").trim();
    if (typeof value === "boolean") return [key, SWITCH.get(typed.toLowerCase()) ?? typed];
    if (!Array.isArray(value)) return [key, readNumber(typed)];
    const cards = typed.split(/[\s,]+/).filter(Boolean);
    return [key, cards.map((card) => (/^(a|ace)$/i.test(card) ? 1 : readNumber(card)))];
  });
  return Object.fromEntries(entries);
}

/** @param {string} typed @returns {number | string} */
export function readNumber(typed) {
  return /^\d{1,4}$/.test(typed) ? Number(typed) : typed;
}

/** The house rules in the query that differ from these. @param {URLSearchParams} query @param {Rules} published */
export function readRules(query, published) {
  const given = [...query].flatMap(([key, value]) =>
    key.startsWith(RULE) ? [[key.slice(RULE.length), value]] : [],
  );
  return Object.fromEntries(given.filter(([name, value]) => value !== String(published[name])));
}
