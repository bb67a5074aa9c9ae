/** Buttons and keys that step through a review. */

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { redraw } from "../../lib/draw.js";
import { percent } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";

const PAGE = 10;
const STEPS = {
  first: t("To the start"),
  back: t("Previous move"),
  next: t("Next move"),
  last: t("To the end"),
};

/** @param {import("./replay.js").Replay} replay */
export function stepper(replay) {
  const { at, last } = replay;
  /** @param {keyof typeof STEPS} name @param {number} to */
  const step = (name, to) =>
    button(icon(name), () => replay.goTo(to), {
      "aria-label": STEPS[name],
      "aria-disabled": to === at,
    });
  return h(
    "div",
    { class: "stepper actions", dir: "ltr", "data-repeats": "" },
    [step("first", 0), step("back", Math.max(0, at - 1))],
    h(
      "p",
      { class: "column" },
      h("b", {}, percent(replay.chanceAt(at))),
      " ",
      h("small", { dir: "auto" }, t("{at} of {last}", { at, last })),
    ),
    [step("next", Math.min(last, at + 1)), step("last", last)],
  );
}

/** Left and right work anywhere. The others scroll the page, unless the graph has the focus.
 * @param {import("./replay.js").Replay} replay @param {KeyboardEvent} event */
export function stepByKey(replay, event) {
  const target = /** @type {Element} */ (event.target);
  if (target.closest("input, dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
  const onGraph = target.matches('[role="slider"]') && {
    ArrowDown: -1,
    ArrowUp: 1,
    PageDown: -PAGE,
    PageUp: PAGE,
    Home: -replay.last,
    End: replay.last,
  };
  /** @type {Record<string, number>} */
  const strides = { ArrowLeft: -1, ArrowRight: 1, ...onGraph };
  if (!(event.key in strides)) return;
  event.preventDefault();
  replay.goTo(replay.at + strides[event.key]);
  redraw();
}
