/** A number to type, or to slide. */

import { withValue } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { readNumber } from "./explorer-setup.js";

/**
 * @param {string} label
 * @param {number | string} value Text is what was given in place of a number.
 * @param {number} max Of the slider. A larger number can be typed.
 * @param {(value: number | string) => void} onChange
 */
export function numberField(label, value, max, onChange) {
  const oninput = withValue((typed) => onChange(readNumber(typed)));
  const isNumber = typeof value === "number";
  const limits = { type: "number", inputmode: "numeric", min: 0, max: 9999 };
  const box = h("input", { ...limits, value, oninput, "aria-invalid": !isNumber });
  const slider = h("input", {
    type: "range",
    class: "grow",
    max,
    value: isNumber && value,
    oninput,
    "aria-label": t("{label}, as a slider", { label }),
  });
  return h(
    "div",
    { class: "number-field row" },
    h("label", { class: "row flush" }, h("span", { class: "grow" }, label), box),
    slider,
  );
}

/** What is wrong with the first of these fields that holds no number.
 * @param {import("./explorer-setup.js").Setup} setup @param {Record<string, string>} [more] Labels besides the scores', by key. */
export function numberProblem(setup, more) {
  /** @type {Record<string, string>} */
  const labels = { mine: t("Your score"), theirs: t("Opponent’s score"), ...more };
  const key = Object.keys(labels).find((each) => typeof setup[each] === "string");
  if (!key) return undefined;
  const [label, typed] = [labels[key], setup[key]];
  return typed
    ? t("{label} must be a whole number from 0 to 9999, not “{typed}”.", { label, typed })
    : t("{label} needs a whole number, 0 or more.", { label });
}
