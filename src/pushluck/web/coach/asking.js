/** Asking the coach, who may first have to solve house rules or finish other work. */

import { request } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { text } from "../text/coach.js";

/** @import { Solving } from "./types.js" */

/**
 * The server holds each request a while before it says "waiting", so no pause is needed here.
 * @param {string} path
 * @param {object} how
 * @param {AbortSignal} how.signal Once it is aborted, no answer ever comes.
 * @param {string | null} [how.token]
 * @param {unknown} [how.body] A body makes it a POST.
 * @param {(solving: Solving | null) => void} [how.onWait]
 * @returns {Promise<any>}
 */
export async function ask(path, { signal, token, body, onWait }) {
  while (!signal.aborted) {
    const answer = await request(body ? "POST" : "GET", path, {
      body,
      token,
      repeatable: true,
      held: true,
    });
    if (signal.aborted) break;
    if (!answer.waiting) return answer;
    onWait?.(answer.solving);
  }
  return new Promise(() => {});
}

/** What stands in for an answer until it comes. Give its `onWait` to `ask`. */
export function waitingNote() {
  const words = h("p", {}, text.working);
  const bar = h("progress", { "aria-label": text.working });
  /** @param {string} sentence @param {number} [share] How much is done. */
  function say(sentence, share) {
    if (words.textContent !== sentence) words.textContent = sentence;
    if (share) bar.value = share;
  }
  return {
    element: h("div", { class: "working", role: "status" }, words, bar),
    say,
    /** @param {Solving | null} solving */
    onWait(solving) {
      if (!solving) return;
      say(solving.ahead ? text.queued(solving.ahead) : text.solving, solving.done / solving.total);
    },
  };
}
