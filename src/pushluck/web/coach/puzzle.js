/** One position to try. The answer is fetched only once a move is made, or the player gives up. */

import { reporting } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { pressShortcut } from "../lib/shortcuts.js";
import { text } from "../text/coach.js";
import { smallBoard } from "./board.js";
import { hintPanel } from "./hint.js";

/**
 * @param {object} about
 * @param {import("../games/game.js").GameUi} about.ui
 * @param {import("../games/game.js").Position} about.position
 * @param {() => Promise<import("../payloads.js").Hint>} about.fetchAnswer
 * @param {(isRight: boolean, move: string) => HTMLElement[]} about.onAnswer Gives the buttons for what is next.
 * @param {string} [about.played] The move that was made in the game.
 * @param {string} [about.answered] The move that was tried before, or "" for giving up.
 * @param {AbortSignal} about.signal
 */
export function puzzle({ ui, position, fetchAnswer, onAnswer, played, answered, signal }) {
  const board = smallBoard(ui, answer);
  board.draw(position);
  const words = h(
    "div",
    { class: "puzzle-words asking" },
    h("h2", {}, text.puzzle.question(position.players[position.view.seat ?? 0])),
    button(text.puzzle.giveUp, () => answer(), { look: "quiet link" }),
  );
  const element = h("div", { class: "puzzle column" }, board.element, words);
  let isAnswered = false;
  addEventListener("keydown", (event) => pressShortcut(event, element), { signal });

  /** @param {string} [move] */
  async function answer(move) {
    if (isAnswered) return;
    isAnswered = true;
    isAnswered = await reporting(async () => reveal(await fetchAnswer(), move));
  }

  /** @param {import("../payloads.js").Hint} hint @param {string} [move] */
  function reveal(hint, move = "") {
    const tried = hint.moves.find((option) => option.move === move);
    const praise = tried && text.puzzle.right[tried.grade];
    const headline = tried ? praise || text.puzzle.wrong(tried.loss) : text.puzzle.answer;
    const heading = h(
      "h2",
      { class: tried && (praise ? "right" : "wrong"), tabindex: -1 },
      headline,
    );
    const tags = { [played ?? ""]: text.played, [move]: text.yourTry };
    const still = smallBoard(ui);
    still.draw(position);
    board.element.replaceWith(still.element);
    const next = h("div", { class: "actions" }, onAnswer(Boolean(praise), move));
    words.classList.remove("asking");
    fill(words, heading, hintPanel(ui, hint, { tags }), next);
    heading.focus({ preventScroll: true });
    words.scrollIntoView({ block: "nearest" });
  }

  if (answered !== undefined) answer(answered);
  return element;
}
