/** The head starts last given on this device, by name. A room lists none for a player who sits out. */

import { isSameName } from "../lib/players.js";
import { recall, remember } from "../lib/storage.js";

/** @typedef {{name: string, headStart: string | number}} Entrant */

const MOST_KEPT = 50;

/** @param {string} game @returns {Entrant[]} */
function kept(game) {
  return recall(`head starts.${game}`, []);
}

/** @param {string} game @param {Entrant[]} entrants */
export function keepHeadStarts(game, entrants) {
  const latest = [...entrants, ...kept(game)].filter(
    ({ name }, at, all) => all.findIndex((each) => isSameName(each.name, name)) === at,
  );
  remember(`head starts.${game}`, latest.slice(0, MOST_KEPT));
}

/** Everyone in a room's run, seated or not. @param {import("../payloads.js").Room} room @returns {Entrant[]} */
export function entrantsOf({ game, names, head_start: scores, bench }) {
  const seated = names.map((name, seat) => ({ name, headStart: scores[seat] }));
  const away = bench.map(
    ({ name }) => kept(game).find((each) => isSameName(each.name, name)) ?? { name, headStart: 0 },
  );
  return [...seated, ...away];
}
