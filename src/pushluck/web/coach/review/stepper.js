/** Buttons and keys that step through a review. */

import { button } from "../../lib/controls.js";
import { h, setProps } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { percent } from "../../text/coach.js";
import { text } from "../../text/coach-review.js";

const PAGE = 10;

/** @param {import("./replay.js").Replay} replay */
export function createStepper(replay) {
  /** @param {import("../../lib/icons.js").IconName & keyof typeof text.steps} name @param {() => number} to */
  const step = (name, to) =>
    button(icon(name), () => replay.goTo(to()), { "aria-label": text.steps[name] });
  const back = [step("first", () => 0), step("back", () => replay.at - 1)];
  const on = [step("next", () => replay.at + 1), step("last", () => replay.last)];
  const [chance, place] = [h("b"), h("small")];

  replay.addEventListener("step", () => {
    chance.textContent = percent(replay.chanceAt(replay.at));
    place.textContent = text.place(replay.at, replay.last);
    for (const each of back) setProps(each, { "aria-disabled": replay.at === 0 });
    for (const each of on) setProps(each, { "aria-disabled": replay.at === replay.last });
  });
  addEventListener("keydown", (event) => stepByKey(replay, event), { signal: replay.signal });
  return h(
    "div",
    { class: "stepper", "data-repeats": "" },
    back,
    h("p", {}, chance, " ", place),
    on,
  );
}

/** Left and right work anywhere. The others scroll the page, unless the graph has the focus.
 * @param {import("./replay.js").Replay} replay @param {KeyboardEvent} event */
function stepByKey(replay, event) {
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
}
