/** The twenty-sided die, seen face on. Its size is the CSS variable --d20. */

import { svg } from "../lib/dom.js";
import { text } from "../text/common.js";

// The ten faces in sight, each with how much light it catches: below zero is shade.
/** @type {[corners: string, light: number][]} */
const FACES = [
  ["50,2 8,26 50,19", 0.34],
  ["50,2 92,26 50,19", 0.14],
  ["8,26 50,19 21,68", 0.2],
  ["92,26 50,19 79,68", -0.12],
  ["8,26 8,74 21,68", -0.05],
  ["92,26 92,74 79,68", -0.36],
  ["8,74 50,98 21,68", -0.24],
  ["92,74 50,98 79,68", -0.44],
  ["21,68 79,68 50,98", -0.26],
  ["50,19 21,68 79,68", 0.02],
];

/** @param {number | null} face Null before a roll. @param {{tumble?: boolean}} [how] */
export function d20(face, { tumble = false } = {}) {
  const faces = FACES.map(([points, light]) =>
    svg("polygon", { points, fill: light > 0 ? "#fff" : "#000", "fill-opacity": Math.abs(light) }),
  );
  const meaning = { role: "img", "aria-label": text.pieces.d20(face) };
  return svg(
    "svg",
    { class: ["d20", tumble && "tumble"], viewBox: "0 0 100 100", ...meaning },
    svg("polygon", { class: "d20-body", points: "50,2 92,26 92,74 50,98 8,74 8,26" }),
    faces,
    svg("text", { x: 50, y: 62 }, face ?? "?"),
  );
}
