/** The pictures beside the dice game's rules, and the labels of its house rules. */

import { h, range } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { die, pencil } from "./pieces.js";

export const surface = "ruled";

export const labels = {
  pig: "Classic Pig",
  dice: "Number of dice",
  sides: "Sides on a die",
  bust: "What wipes the scrap",
  doubles: "A double",
  ones: "Any 1",
  finish: "How it ends",
  "equal-turns": "Equal turns",
  immediate: "First there wins",
  tie: "Level at the end",
  playoff: "Play on",
  draw: "A draw",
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
