/** The note that stands in for the coach's answer until it comes. */

import { explain } from "../lib/api.js";
import { problemNote } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/draw.js";
import { t, tn } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Status } from "../payloads.js" */

/** @param {string} [sentence] @param {number} [share] How much is done. */
export function waitingNote(sentence = t("Working it out…"), share = 0) {
  const bar = h("progress", { "aria-label": t("Working it out…"), value: share || null });
  return h(
    "div",
    { class: "working stack tight soft centred", role: "status" },
    h("p", {}, sentence),
    bar,
  );
}

/**
 * The view of a call's answer, or of why it failed.
 * @template Answer
 * @param {Promise<Answer>} call @param {(answer: Answer) => Child} view
 * @param {() => Child} [meanwhile]
 */
export function createAnswer(call, view, meanwhile = () => null) {
  let shown = meanwhile;
  call
    .then(
      (answer) => {
        shown = () => view(answer);
      },
      (error) => {
        const why = explain(error);
        shown = () => problemNote(why);
      },
    )
    .then(redraw);
  return () => shown();
}

/** A progress note for a slow call. Pass its `onWait` to the call. */
export function createWait() {
  let [words, done] = [t("Working it out…"), 0];
  /** @param {string} sentence @param {number} [share] */
  function say(sentence, share) {
    [words, done] = [sentence, share || done];
    redraw();
  }
  return {
    view: () => waitingNote(words, done),
    say,
    /** @param {Status | null} solving @param {number} [share] */
    onWait(solving, share) {
      if (!solving) return share ? say(t("Working it out…"), share) : undefined;
      say(
        solving.ahead
          ? tn(
              "Waiting for {count} other game to be solved.",
              "Waiting for {count} other games to be solved.",
              solving.ahead,
            )
          : t("Solving these house rules. It is done only once."),
        solving.done / solving.total,
      );
    },
  };
}
