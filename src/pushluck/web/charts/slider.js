/** A labelled slider that shows its value. */

import { withValue } from "../lib/controls.js";
import { h } from "../lib/dom.js";

/**
 * @param {string} label
 * @param {{min?: number, max: number, value: number}} limits
 * @param {(value: number) => void} onSlide
 */
export function slider(label, { min = 0, max, value }, onSlide) {
  const oninput = withValue((slid) => onSlide(Number(slid)));
  return h(
    "label",
    { class: "slider row spread flush" },
    h("span", {}, label),
    h("b", { "aria-hidden": true }, value),
    h("input", { type: "range", min, max, value, oninput }),
  );
}
