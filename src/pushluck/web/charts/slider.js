/** A labelled slider that shows its value. */

import { h } from "../lib/dom.js";

/**
 * @param {string} label
 * @param {{min?: number, max: number, value: number}} limits
 * @param {(value: number) => void} onSlide
 */
export function slider(label, { min = 0, max, value }, onSlide) {
  const shown = h("b", { "aria-hidden": true }, value);
  const input = h("input", { type: "range", min, max, value });
  input.addEventListener("input", () => {
    shown.textContent = input.value;
    onSlide(input.valueAsNumber);
  });
  return {
    element: h("label", { class: "slider" }, h("span", {}, label), shown, input),
    /** @param {number} next @param {number} [highest] */
    set(next, highest = max) {
      input.max = String(highest);
      input.value = String(next);
      shown.textContent = input.value;
    },
  };
}
