/** The real boards, made small enough to sit beside the coach's words. */

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @import { GameUi, Position } from "../games/game.js" */

/** @param {GameUi} ui @param {Position & {bare?: boolean}} position @param {(move: string) => void} [onMove] */
export function smallBoard(ui, position, onMove) {
  return h(
    "div",
    { class: ["small-board", position.bare && "bare"] },
    ui.board(position, { onMove }),
  );
}

/**
 * A position that no game led to, so it has no history to show.
 * @param {Pick<Position, "view" | "rules">} reply @param {GameUi} ui
 */
export function barePosition({ view, rules }, ui) {
  const players = [0, 1].map((seat) => {
    const you = seat === view.seat;
    const name = you ? t("You") : t("Opponent");

    const seated = seat ? t("{name} (2nd)", { name }) : t("{name} (1st)", { name });
    return { you, name: ui.seatMatters ? seated : name };
  });
  return { view, rules, players, bare: true };
}
