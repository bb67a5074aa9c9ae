/** The list of games. game.d.ts says what each one's folder supplies. */

import { host } from "../host.js";
import { ApiError } from "../lib/api.js";
import { useStyles } from "../lib/dom.js";
import { whenLoaded } from "../lib/loading.js";
import { t } from "../lib/words.js";
import { cards } from "./cards/about.js";
import { dice } from "./dice/about.js";

/** @import { Game, GameUi } from "./game.js" */

/** By the server's name for it, which is also its folder's. @type {Record<string, Game>} */
export const GAMES = { dice, cards };

/** The game that an address names. @param {string} name */
export function gameNamed(name) {
  if (!Object.hasOwn(GAMES, name))
    throw new ApiError(t("There is no such game. Pick one on the home page."), 404);
  return GAMES[name];
}

/** A game's board, for a screen that waits for it. @param {string} name */
export function loadUi(name) {
  return whenLoaded(fetchUi(name));
}

/** @param {string} name @returns {Promise<GameUi>} */
export async function fetchUi(name) {
  const { ui } = await gameNamed(name).board();
  await useStyles(["games/board.css", ...ui.styles]);
  return ui;
}

/** A game's house rules, presets, bots and rulebook, as the server lists them. @param {string} name */
export async function catalogEntry(name) {
  const { games } = await host.call("catalog", {});
  const game = games.find((each) => each.name === name);
  if (!game) throw new ApiError(t("There is no such game. Pick one on the home page."), 404);
  const published = Object.fromEntries(game.options.map((option) => [option.name, option.default]));
  return { ...game, published };
}
