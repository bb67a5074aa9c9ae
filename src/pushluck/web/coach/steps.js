/** A row of circles, one for each position in a set, marked right or missed once it is tried. */

import { h, range, spoken } from "../lib/dom.js";
import { t } from "../lib/words.js";

const LOOKS = { right: ["✓", t("Right")], wrong: ["✗", t("Missed")], open: ["", t("To try")] };

/** @param {string} label @param {number} count @param {boolean[]} marks @param {number} at From 0. */
export function steps(label, count, marks, at) {
  const items = range(0, count - 1).map((index) => {
    const look = index >= marks.length ? "open" : marks[index] ? "right" : "wrong";
    const sign = h("span", { "aria-hidden": true }, LOOKS[look][0] || index + 1);
    const props = { class: look, "aria-current": index === at && "step" };
    return h("li", props, sign, spoken(LOOKS[look][1]));
  });
  return h("ol", { class: "daily-steps row", "aria-label": label }, items);
}
