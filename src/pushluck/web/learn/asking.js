/** A request whose answer a screen waits for, and which can be tried again. */

import { explain } from "../lib/api.js";
import { failure } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/draw.js";
import { t } from "../lib/words.js";

/**
 * @template Answer
 * @param {() => Promise<Answer>} ask
 */
export function createRequest(ask) {
  const request = {
    /** @type {Answer | null} */
    answer: null,
    /** @type {unknown} */
    error: null,
    failures: 0,
    async send() {
      request.error = null;
      redraw();
      try {
        request.answer = await ask();
      } catch (error) {
        explain(error);
        [request.error, request.failures] = [error, request.failures + 1];
      }
      redraw();
    },
    /** What stands in for the answer. */
    note: () =>
      request.error
        ? failure(request.error, () => void request.send())
        : h("p", { role: "status" }, t("Working it out. The first time takes a few seconds.")),
    /** The clicker tries once more, and then lets the lesson go on without it. */
    isWorthRetrying: () => Boolean(request.error) && request.failures === 1,
  };
  request.send();
  return request;
}
