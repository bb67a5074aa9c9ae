/** What the home page and the lists show of the dice game, and how to load the rest. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { die, pencil } from "./pieces.js";

/** @type {import("../game.js").Game} */
export const dice = {
  title: "Push Your Luck",
  shortTitle: t("Dice"),
  pitch: t("Roll on if you dare. Doubles wipe you out."),
  author: "David Shaw",
  source: "https://blog.doublehelix.csiro.au/push-your-luck/",
  emblem: () => die(5),
  scene() {
    const lost = h("span", { class: "crossed-out" }, pencil("9+4"));
    const sums = h("div", { class: "scene-sums" }, lost, pencil("7+11+8"), pencil("=26"));
    return h("div", { class: "scene ruled", "aria-hidden": true }, sums, die(5), die(3));
  },
  board: () => import("./board.js"),
  rules: () => import("./rules.js"),
  explorer: () => import("./explorer.js"),
  counted: t("Doubles"),
  challenges: {
    "bank-50": t("Bank 50 in one turn"),
    chase: t("Win on the last turn from 30 behind"),
    "bank-100": t("Bank 100 in one turn"),
  },
};
