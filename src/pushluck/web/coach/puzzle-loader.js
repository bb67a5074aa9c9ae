/** One position after another from the server, each as a puzzle: for Practice and Today's five. */

import { explain, signalRenewer, whenReady } from "../lib/api.js";
import { failure } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { barePosition } from "./board.js";
import { puzzle } from "./puzzle.js";
import { waitingNote } from "./waiting.js";

/** @import { Practice } from "../payloads.js" */
/**
 * As for `puzzle`, but `onAnswer` is also told the position.
 * @typedef {object} Asking
 * @property {string} [following] The request for the position that will be wanted next.
 * @property {string} [answered]
 * @property {(move: string) => string} [onTry]
 * @property {(isRight: boolean, move: string, position: Practice["position"]) => HTMLElement[]} onAnswer
 */

/** @param {import("../games/game.js").GameUi} ui @param {AbortSignal} leaving */
export function puzzleLoader(ui, leaving) {
  const stage = h("div", { tabindex: -1 });
  const newSignal = signalRenewer(leaving);

  /** Gives a signal that lasts while this content does. @param {Node} content */
  function replace(content) {
    const hadFocus = stage.contains(document.activeElement);
    fill(stage, content);
    if (hadFocus) stage.focus({ preventScroll: true });
    return newSignal();
  }

  /** @param {string} path @param {Asking} asking */
  async function ask(path, asking) {
    const signal = replace(waitingNote().element);
    try {
      /** @type {Practice} */
      const reply = await whenReady(path, { signal });
      const body = reply.position;
      const question = puzzle({
        ...asking,
        ui,
        position: barePosition(reply, ui),
        fetchAnswer: async () => (await whenReady("positions", { body, signal })).hint,
        onAnswer: (isRight, move) => asking.onAnswer(isRight, move, body),
        signal,
      });
      fill(stage, question);
      stage.scrollIntoView({ block: "nearest" });
      // The server keeps what it has found, so the next position comes at once.
      if (asking.following) whenReady(asking.following, { signal }).catch(explain);
    } catch (error) {
      const again = () => void ask(path, asking);
      fill(stage, failure(error, again));
    }
  }

  return { stage, ask, replace };
}
