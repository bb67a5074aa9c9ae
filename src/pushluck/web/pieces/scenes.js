/** A picture of each game, made from its own pieces. */

import { h } from "../lib/dom.js";
import { card } from "./card.js";
import { d20 } from "./d20.js";
import { die } from "./die.js";
import { pencil } from "./pencil.js";

/** @param {"dice" | "cards"} game */
export function scene(game) {
  if (game === "cards") {
    const fan = h("div", { class: "scene-fan" }, card(1, 0), card(3, 1), card(5, 2));
    return h("div", { class: "scene felt", "aria-hidden": true }, fan, d20(20));
  }
  const sums = h(
    "div",
    { class: "scene-sums" },
    h("span", { class: "crossed-out" }, pencil("9+4")),
    pencil("7+11+8"),
    pencil("=26"),
  );
  return h("div", { class: "scene ruled", "aria-hidden": true }, sums, die(5), die(3));
}
