/** What the home page and the lists show of the card game, and how to load the rest. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { card, d20 } from "./pieces.js";

/** @type {import("../game.js").Game} */
export const cards = {
  title: "Don’t Tell Me The Odds",
  shortTitle: t("Cards"),
  pitch: t("Build a total, then bet you can roll it."),
  author: "Collin Krueger",
  source: "https://collinkrueger.com/dont-tell-me-the-odds.html",
  emblem: () => d20(20),
  scene() {
    const fan = h("div", { class: "scene-fan" }, card(1, 0), card(3, 1), card(5, 2));
    return h("div", { class: "scene felt", "aria-hidden": true }, fan, d20(20));
  },
  board: () => import("./board.js"),
  rules: () => import("./rules.js"),
  explorer: () => import("./explorer.js"),
  counted: t("Hits"),
  challenges: {
    ruin: t("Ruin a go with the 10"),
    exact: t("Bust on exactly 20"),
    "big-hit": t("Win 30 points with one go"),
  },
  lessonPictures: { go: () => import("./go-map.js") },
};
