/** A number to type, or to slide. */

import { h, setProps } from "../../lib/dom.js";
import { text } from "../../text/coach-study.js";
import { readNumber } from "./address.js";

/**
 * @param {string} label
 * @param {number | string} value Text is what was given in place of a number.
 * @param {number} max Of the slider. A larger number can be typed.
 * @param {(value: number | string) => void} onChange
 */
export function dial(label, value, max, onChange) {
  const box = h("input", { type: "number", inputmode: "numeric", min: 0, max: 9999, value });
  const slider = h("input", {
    type: "range",
    max,
    value,
    "aria-label": text.explorer.slide(label),
  });
  const check = () => setProps(box, { "aria-invalid": typeof readNumber(box.value) === "string" });
  check();
  box.addEventListener("input", () => {
    const typed = readNumber(box.value);
    if (typeof typed === "number") slider.value = box.value;
    check();
    onChange(typed);
  });
  slider.addEventListener("input", () => {
    box.value = slider.value;
    check();
    onChange(slider.valueAsNumber);
  });
  return h("div", { class: "dial" }, h("label", {}, h("span", {}, label), box), slider);
}

/** What is wrong with the first of these dials that holds no number.
 * @param {import("./address.js").Spot} spot @param {("mine" | "theirs" | "scrap")[]} keys */
export function dialProblem(spot, keys) {
  const key = keys.find((each) => typeof spot[each] === "string");
  return key && text.explorer.notWhole(text.explorer[key], spot[key]);
}
