/** The tutor, who speaks up before a costly move. */

import { stillTrying } from "../../lib/announce.js";
import { explain } from "../../lib/api.js";
import { button, nearest } from "../../lib/controls.js";
import { answerOf, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { hintPanel, lossOf, mark, movesOf } from "../hint.js";
import { switches } from "./switches.js";

/** @import { Hint, HintMove } from "../../payloads.js" */
/** @import { Session } from "../../play/session.js" */

const LONGEST_WAIT_MS = 8000;
const LATE_MS = 1200;

/**
 * A tutor who cannot be reached, or is still solving house rules, never holds up the game.
 * @param {Session} session
 * @param {import("./adviser.js").Adviser} adviser
 * @param {string} move
 * @param {AbortSignal} signal Aborted if the move is no longer to be made.
 */
export async function tutorAllows(session, adviser, move, signal) {
  const { legal } = session.now.position.view;
  const isChoice = adviser.canHint && legal.length > 1 && legal.includes(move);
  if (!switches().tutor || !isChoice || (adviser.isWaiting && adviser.solving)) return true;
  const asking = new AbortController();
  /** @type {Promise<null>} */
  const tooLong = new Promise((resolve) => {
    let timer = setTimeout(resolve, LONGEST_WAIT_MS, null);
    // Give up at once if house rules are being solved. Other work, such as loading, gets more time.
    const onWait = () => {
      clearTimeout(timer);
      timer = setTimeout(resolve, adviser.solving ? 0 : LONGEST_WAIT_MS, null);
    };
    adviser.addEventListener("wait", onWait, { signal: asking.signal });
  });
  const stopSaying = stillTrying(LATE_MS);
  const advice = await Promise.race([adviser.advice(), tooLong]).catch(
    (error) => void explain(error),
  );
  stopSaying();
  asking.abort();
  const option = advice?.hint && movesOf(advice.hint).find((each) => each.move === move);
  if (signal.aborted || !advice?.hint || !option?.costly) return true;
  return askTwice(session, advice.hint, option);
}

/** @param {Session} session @param {Hint} hint @param {HintMove} option @returns {Promise<boolean>} */
function askTwice(session, hint, option) {
  const { move, name, grade } = option;
  const warning = t("“{move}” gives up {loss} of winning chance.", {
    move: name,
    loss: lossOf(option),
  });
  let isRevealed = false;
  const reveal = (/** @type {Event} */ event) => {
    isRevealed = true;
    nearest(event, "[autofocus]").focus();
  };
  const dialog = openDialog(t("Are you sure?"), () => [
    h(
      "div",
      { class: "hint stack tight", "aria-live": "polite" },
      h("p", { id: "tutor-says" }, mark(grade), " ", warning),
      isRevealed && hintPanel(hint, { about: move }),
    ),
    h(
      "div",
      { class: "tutor-choices actions" },
      button(t("Think again"), () => dialog.close(), { look: "primary", autofocus: true }),
      !isRevealed && button(t("See the hint"), reveal),
      button(t("Play it anyway"), () => dialog.close("yes")),
    ),
  ]);
  dialog.classList.add("over-board");
  dialog.setAttribute("aria-describedby", "tutor-says");
  return answerOf(dialog, session.openDialog("tutor"));
}
