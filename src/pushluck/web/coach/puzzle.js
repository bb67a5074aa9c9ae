/** One position to try. The answer is fetched only once a move is made, or the player gives up. */

import { button, failure } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/draw.js";
import { useShortcuts } from "../lib/shortcuts.js";
import { t } from "../lib/words.js";
import { smallBoard } from "./board.js";
import { hintPanel, lossOf } from "./hint.js";
import { waitingNote } from "./waiting.js";

/** @import { Hint } from "../payloads.js" */

/** @type {Record<string, string>} */
const PRAISE = { best: t("Right!"), good: t("Good enough!") };

/**
 * Returns its view.
 * @param {object} about
 * @param {import("../games/game.js").GameUi} about.ui
 * @param {import("../games/game.js").Position} about.position
 * @param {() => Promise<Hint>} about.fetchAnswer
 * @param {() => HTMLElement[]} about.onward The buttons for what is next, once it is answered.
 * @param {(isRight: boolean, move: string) => void} [about.onAnswer]
 * @param {(move: string) => string} [about.onTry] Told before the answer is fetched. Gives the move that counts.
 * @param {string} [about.played] The move that was made in the game.
 * @param {string} [about.answered] The move that was tried before, or "" for giving up.
 * @param {AbortSignal} about.signal
 */
export function createPuzzle(about) {
  const { ui, position, fetchAnswer, onward, onAnswer, onTry, played, answered, signal } = about;
  /** The move that was tried, and its answer or why that did not come.
   * @type {{move: string, hint?: Hint, error?: unknown} | null} */
  let tried = null;

  function answer(move = "") {
    if (!tried) check(onTry?.(move) ?? move);
  }

  /** @param {string} move */
  async function check(move) {
    tried = { move };
    tried = await fetchAnswer().then(
      (hint) => ({ move, hint }),
      (error) => ({ move, error }),
    );
    if (tried.hint) onAnswer?.(Boolean(praiseFor(tried.hint, move)), move);
    redraw();
    if (!tried.hint || signal.aborted) return;
    const heading = /** @type {HTMLElement | null} */ (document.querySelector(".puzzle-words h2"));
    heading?.focus({ preventScroll: true });
    heading?.parentElement?.scrollIntoView({ block: "nearest" });
  }

  function words() {
    if (!tried) {
      const who = position.players[position.view.seat ?? 0];
      const question = who.you ? t("What is your best move?") : t("What should {who} do?", { who });
      return [
        h("h2", { class: "grow" }, question),
        button(t("Show the answer"), () => answer(), { look: "quiet link small" }),
      ];
    }
    const { move, hint, error } = tried;
    if (error)
      return [
        h("h2", {}, t("Your try is kept, but the answer did not come.")),
        failure(error, () => void check(move)),
      ];
    if (!hint) return waitingNote();
    const option = hint.moves.find((each) => each.move === move);
    const praise = praiseFor(hint, move);
    const headline = option
      ? praise || t("Not that: it gives up {loss}.", { loss: lossOf(option) })
      : t("The answer");
    const tags = { [played ?? ""]: t("played"), [move]: t("your try") };
    return [
      h("h2", { class: option && (praise ? "right" : "wrong"), tabindex: -1 }, headline),
      hintPanel(hint, { tags, about: move || played }),
      h("div", { class: "actions" }, onward()),
    ];
  }

  useShortcuts(".puzzle", signal);
  if (answered !== undefined) answer(answered);
  return () =>
    h(
      "div",
      { class: "puzzle split" },
      smallBoard(ui, position, tried ? undefined : answer),
      h(
        "div",
        { class: ["puzzle-words", tried ? "stack tight" : "asking row spread"], tabindex: -1 },
        words(),
      ),
    );
}

/** Nothing unless the move was right. @param {Hint} hint @param {string} move */
function praiseFor({ moves }, move) {
  const option = moves.find((each) => each.move === move);
  return option && (option.sound ? t("Right, against this bot!") : PRAISE[option.grade]);
}
