/** The list of games, and what each one's folder supplies. */

import { ApiError, request } from "../lib/api.js";
import { useStyles } from "../lib/dom.js";
import { text } from "../text/common.js";
import { cards } from "./cards/about.js";
import { dice } from "./dice/about.js";

/** By the server's name for it, which is also its folder's. @type {Record<string, Game>} */
export const GAMES = { dice, cards };

/** @import { CatalogGame, GameEvent,  Rules, Turn } from "../lib/types.js" */

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string} shortTitle
 * @property {string} pitch
 * @property {string} author
 * @property {string} source Where its rules were published.
 * @property {() => Element} emblem
 * @property {() => Element} scene
 * @property {() => Promise<{ui: GameUi}>} board
 * @property {() => Promise<RulesUi>} rules
 * @property {() => Promise<import("../coach/explore/setup.js").ExplorerForm>} explorer
 *
 * @typedef {object} RulesUi
 * @property {(rules: Rules) => Record<string, import("../lib/dom.js").Child>} pictures By section.
 * @property {string} surface The class of what lies behind them.
 * @property {Record<string, string>} labels For presets, house rules and values, by their names.
 */

/**
 * @template [View=any]
 * @typedef {object} Position
 * @property {View} view
 * @property {Rules} rules
 * @property {import("../lib/players.js").Player[]} players
 * @property {GameEvent | null} [event] What has just happened.
 * @property {Turn[]} [sheet] The turns so far. Any after the view's own are left out.
 * @property {number[]} [headStart]
 * @property {boolean} [fresh] Whether to animate the event.
 * @property {boolean} [locked] Whether moves have to wait, though the view has legal ones.
 * @property {boolean} [canUndo]
 * @property {string[]} [unsaved] Moves that have been tapped, and are not yet in the view.
 * @property {Node | null} [panel] Shown in place of the controls.
 *
 * @typedef {object} BoardOptions
 * @property {(move: string) => void} [onMove]
 * @property {() => void} [onUndo]
 * @property {boolean} [atTable] Whether the dice and cards are real ones, to be tapped in.
 */

/**
 * @typedef {object} GameUi
 * @property {string[]} styles
 * @property {(options?: BoardOptions) => {element: HTMLElement, draw(position: Position): void}} createBoard
 *   A board draws the position that it is given. Without `onMove` it is read-only.
 * @property {(position: Position) => string} tell What has just happened, to be read aloud.
 * @property {(position: Position) => import("../lib/sound.js").SoundName} soundOf
 * @property {(position: Position, atTable: boolean) => string} tipFor
 * @property {string} keys A sentence on the keyboard's shortcuts.
 * @property {(move: string) => string} moveName
 * @property {(moment: import("../coach/types.js").Moment) => string} happened In two or three words.
 * @property {boolean} [seatMatters] Whether a position with no history must say who went first.
 * @property {object} [hands] Given by a game with hidden cards.
 * @property {(who: import("../lib/players.js").Player, hand: number[]) => string} hands.held
 * @property {(view: any) => import("../coach/explore/setup.js").Setup} hands.inSight For the explorer.
 */

/** The game that an address names. @param {string} name */
export function gameNamed(name) {
  if (!Object.hasOwn(GAMES, name)) throw new ApiError(text.noSuchGame, 404);
  return GAMES[name];
}

/** @param {string} name */
export async function loadUi(name) {
  const { ui } = await gameNamed(name).board();
  await useStyles(["games/board.css", ...ui.styles]);
  return ui;
}

/** A game's house rules, presets, bots and rulebook, as the server lists them. @param {string} name */
export async function catalogEntry(name) {
  /** @type {{games: CatalogGame[]}} */
  const { games } = await request("GET", "catalog");
  const game = games.find((each) => each.name === name);
  if (!game) throw new ApiError(text.noSuchGame, 404);
  const published = Object.fromEntries(game.options.map((option) => [option.name, option.default]));
  return { ...game, published };
}
