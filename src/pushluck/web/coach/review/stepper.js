/** Buttons and keys that step through a review. */

import { button } from "../../lib/controls.js";
import { h, setProps } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { percent } from "../../text/coach.js";
import { text } from "../../text/coach-review.js";

const PAGE = 10;

/** @param {import("./study.js").Study} study */
export function createStepper(study) {
  /** @param {import("../../lib/icons.js").IconName & keyof typeof text.steps} name @param {() => number} to */
  const step = (name, to) =>
    button(icon(name), () => study.goTo(to()), { "aria-label": text.steps[name] });
  const back = [step("first", () => 0), step("back", () => study.at - 1)];
  const on = [step("next", () => study.at + 1), step("last", () => study.last)];
  const [chance, place] = [h("b"), h("small")];

  study.addEventListener("step", () => {
    chance.textContent = percent(study.chanceAt(study.at));
    place.textContent = text.place(study.at, study.last);
    for (const each of back) setProps(each, { "aria-disabled": study.at === 0 });
    for (const each of on) setProps(each, { "aria-disabled": study.at === study.last });
  });
  addEventListener("keydown", (event) => stepByKey(study, event), { signal: study.signal });
  return h(
    "div",
    { class: "stepper", "data-repeats": "" },
    back,
    h("p", {}, chance, " ", place),
    on,
  );
}

/** Left and right work anywhere. The others scroll the page, unless the graph has the focus.
 * @param {import("./study.js").Study} study @param {KeyboardEvent} event */
function stepByKey(study, event) {
  const target = /** @type {Element} */ (event.target);
  if (target.closest("input, dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
  const onGraph = target.matches('[role="slider"]') && {
    ArrowDown: -1,
    ArrowUp: 1,
    PageDown: -PAGE,
    PageUp: PAGE,
    Home: -study.last,
    End: study.last,
  };
  /** @type {Record<string, number>} */
  const strides = { ArrowLeft: -1, ArrowRight: 1, ...onGraph };
  if (!(event.key in strides)) return;
  event.preventDefault();
  study.goTo(study.at + strides[event.key]);
}
