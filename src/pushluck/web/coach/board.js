/** The real boards, made small enough to sit beside the coach's words. */

import { h } from "../lib/dom.js";
import { text } from "../text/coach.js";
import { text as common } from "../text/common.js";

/** @import { BoardKit, Position } from "../boards/boards.js" */

export const BOARD_STYLES = "coach/styles/board.css";

/** @param {BoardKit} kit @param {(move: string) => void} [onMove] */
export function smallBoard(kit, onMove) {
  const board = kit.createBoard({ onMove });
  const element = h("div", { class: "small-board" }, board.element);
  return {
    element,
    /** @param {Position & {bare?: boolean}} position */
    draw(position) {
      element.classList.toggle("bare", Boolean(position.bare));
      board.draw(position);
    },
  };
}

/**
 * A position that no game led to, so it has no dice and no sheets to show but the scrap.
 * @param {{view: any, rules: import("../lib/types.js").Rules}} told
 */
export function barePosition({ view, rules }) {
  const players = [0, 1].map((seat) => {
    const you = seat === view.seat;
    const name = you ? common.you : text.opponent;
    // In the dice game the second player always gets a reply, which changes the best move.
    return { you, name: "scrap" in view ? text.seated(name, seat) : name };
  });
  return { view, rules, players, bare: true };
}
