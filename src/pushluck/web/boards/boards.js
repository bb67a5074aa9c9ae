/**
 * A board draws the position that it is given, and knows no rules and no server. It fills the
 * element that it is put in. Without `onMove` it is read-only.
 */

import { useStyles } from "../lib/dom.js";

/** @import { GameEvent, GameName, Rules, Turn } from "../lib/types.js" */

/**
 * @template [View=any]
 * @typedef {object} Position
 * @property {View} view
 * @property {Rules} rules
 * @property {import("../lib/players.js").Player[]} players
 * @property {GameEvent | null} [event] What has just happened.
 * @property {Turn[]} [sheet] The dice game's turns. Any after the view's own are left out.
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
 * @typedef {{element: HTMLElement, draw: (position: Position) => void}} Board
 *
 * @typedef {object} BoardKit
 * @property {string[]} styles
 * @property {(options?: BoardOptions) => Board} createBoard
 * @property {(position: Position) => string} tell What has just happened, to be read aloud.
 * @property {(position: Position) => import("../lib/sound.js").SoundName} soundOf
 * @property {(position: Position, atTable: boolean) => string} tipFor
 */

const KITS = {
  dice: () => import("./dice/index.js"),
  cards: () => import("./cards/index.js"),
};

/** @param {GameName} game @returns {Promise<BoardKit>} */
export async function loadBoard(game) {
  const kit = await KITS[game]();
  await useStyles(["styles/board.css", ...kit.styles]);
  return kit;
}
