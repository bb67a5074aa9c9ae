/** A costly move, put to the player again. */

import { button } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { t } from "../../lib/words.js";
import { createPuzzle } from "../puzzle.js";

/**
 * @param {import("./replay.js").Replay} replay
 * @param {import("../../payloads.js").ReviewMove} moment A move of the player whose side is taken.
 */
export function tryAgain(replay, moment) {
  const closed = new AbortController();
  const { try_again: toTry, side, moves } = replay.review;

  function whatNext() {
    const next = toTry[side].map((at) => moves[at - 1]).find(({ hint }) => !hint);
    const back = () => {
      dialog.close();
      replay.jumpTo(moment.number);
    };
    if (!next) return [button(t("Done"), back, { look: "primary" })];
    const goOn = () => {
      dialog.close();
      tryAgain(replay, next);
    };
    return [button(t("Done"), back), button(t("Next one"), goOn, { look: "primary" })];
  }

  const question = createPuzzle({
    ui: replay.ui,
    position: replay.positionAt(moment.number - 1),
    fetchAnswer: () => replay.reveal(moment),
    onward: whatNext,
    played: moment.move,
    signal: closed.signal,
  });
  const dialog = openDialog(t("Try again: move {number}", { number: moment.number }), question);
  dialog.classList.add("puzzle-dialog");
  dialog.addEventListener("close", () => closed.abort());
}
