/** The pictures beside the dice game's rules, and the labels of its house rules. */

import { h, range } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { die, pencil } from "./pieces.js";

export const surface = "ruled";

export const labels = {
  pig: t("Classic Pig"),
  dice: t("Number of dice"),
  sides: t("Sides on a die"),
  bust: t("What wipes the scrap"),
  doubles: t("A double"),
  ones: t("Any 1"),
  finish: t("How it ends"),
  "equal-turns": t("Equal turns"),
  immediate: t("First there wins"),
  tie: t("Level at the end"),
  playoff: t("Play another round"),
  draw: t("A draw"),
};

/** @param {import("../game.js").Rules} rules */
export function pictures({ dice, sides, bust, target }) {
  const safe = range(0, dice - 1).map((at) => Math.max(bust === "ones" ? 2 : 1, sides - at));
  const sum = safe.reduce((total, face) => total + face);
  /** @param {number[]} faces */
  const drawn = (faces) => faces.map((face) => die(face, { sides }));
  return {
    roll: drawn(safe),
    choose: [pencil(`${sum}+${sum}`), pencil(`=${2 * sum}`)],
    bust: [
      ...drawn(safe.map(() => (bust === "ones" ? 1 : 2))),
      h("span", { class: "crossed-out" }, pencil(2 * sum)),
    ],
    win: [icon("flag"), pencil(target)],
  };
}
