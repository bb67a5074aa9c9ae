/** A costly move, put to the player again. */

import { button } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { text } from "../../text/coach-review.js";
import { puzzle } from "../puzzle.js";

/**
 * @param {import("./study.js").Study} study
 * @param {import("../../boards/boards.js").BoardKit} kit
 * @param {import("../types.js").Moment} moment A move of the player whose side is taken.
 */
export function tryAgain(study, kit, moment) {
  const closed = new AbortController();
  const { try_again: toTry, side, moves } = study.review;

  function whatNext() {
    const next = toTry[side].map((at) => moves[at - 1]).find(({ hint }) => !hint);
    const back = () => {
      dialog.close();
      study.jumpTo(moment.number);
    };
    if (!next) return [button(text.done, back, { look: "primary" })];
    const goOn = () => {
      dialog.close();
      tryAgain(study, kit, next);
    };
    return [button(text.done, back), button(text.nextTry, goOn, { look: "primary" })];
  }

  const question = puzzle({
    kit,
    position: study.positionAt(moment.number - 1),
    fetchAnswer: () => study.reveal(moment),
    onAnswer: whatNext,
    played: moment.move,
    signal: closed.signal,
  });
  const dialog = openDialog(text.tryMove(moment.number), question);
  dialog.classList.add("puzzle-dialog");
  dialog.addEventListener("close", () => closed.abort());
}
