/** The two games, and what the server says of them. */

import { text } from "../text/common.js";
import { ApiError, request } from "./api.js";

/** @import { CatalogGame, Rules } from "./types.js" */

export const GAMES = /** @type {const} */ (["dice", "cards"]);

export const SOURCES = {
  dice: "https://blog.doublehelix.csiro.au/push-your-luck/",
  cards: "https://collinkrueger.com/dont-tell-me-the-odds.html",
};

/** @param {string} name @returns {Promise<CatalogGame>} */
export async function findGame(name) {
  /** @type {{games: CatalogGame[]}} */
  const { games } = await request("GET", "catalog");
  const game = games.find((each) => each.name === name);
  if (!game) throw new ApiError(text.noSuchGame, 404);
  return game;
}

/** @param {CatalogGame} game @returns {Rules} */
export function publishedRules(game) {
  return Object.fromEntries(game.options.map((option) => [option.name, option.default]));
}
