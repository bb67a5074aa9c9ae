/** One position after another from the server, each as a puzzle: for Practice, the course and Today's five. */

import { host } from "../host.js";
import { explain, signalRenewer } from "../lib/api.js";
import { failure } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/draw.js";
import { barePosition } from "./board.js";
import { createPuzzle } from "./puzzle.js";
import { waitingNote } from "./waiting.js";

/** @import { Practice } from "../payloads.js" */
/** @typedef {(how: {signal: AbortSignal}) => Promise<Practice>} Finder */
/**
 * As for `createPuzzle`, but `onward` is told the position.
 * @typedef {object} Asking
 * @property {Finder} [following] Finds the position that will be wanted next.
 * @property {string} [answered]
 * @property {(move: string) => string} [onTry]
 * @property {(isRight: boolean, move: string) => void} onAnswer
 * @property {(position: Practice["position"]) => HTMLElement[]} onward
 */

/** @param {import("../games/game.js").GameUi} ui @param {AbortSignal} leaving */
export function puzzleLoader(ui, leaving) {
  const newSignal = signalRenewer(leaving);
  /** @type {() => Node} */
  let content = waitingNote;

  /** Gives a signal that lasts while this view is on show. @param {() => Node} view */
  function replace(view) {
    content = view;
    redraw();
    return newSignal();
  }

  /** @param {Finder} find @param {Asking} asking */
  async function ask(find, asking) {
    const signal = replace(waitingNote);
    try {
      const reply = await find({ signal });
      const body = /** @type {{game: string}} */ (reply.position);
      content = createPuzzle({
        ...asking,
        ui,
        position: barePosition(reply, ui),
        fetchAnswer: async () => (await host.call("explore", body, { signal })).hint,
        onward: () => asking.onward(body),
        signal,
      });
      redraw();
      document.querySelector(".puzzle")?.scrollIntoView({ block: "nearest" });
      // The server keeps what it has found, so the next position comes at once.
      asking.following?.({ signal }).catch(explain);
    } catch (error) {
      replace(() => failure(error, () => void ask(find, asking)));
    }
  }

  return { view: () => h("div", { tabindex: -1 }, content()), ask, replace };
}
