/** A die of the dice game, drawn in ink. Its size is the CSS variable --die. */

import { svg } from "../lib/dom.js";
import { text } from "../text/common.js";

const OUTLINE =
  "M22 7Q50 4 77 6 92 7 93 22 95 50 93 76 92 92 77 92 50 94 22 92 7 91 6 76 4 50 6 22 7 8 22 7z";
const SHADING =
  "M14 84l4 4M24 84l5 5M35 85l4 4M46 85l4 4M57 85l4 4M68 84l5 5M78 82l4 4M84 75l4 4M85 65l4 4M86 55l3 3";

// The pips of each face, as places in a grid of three by three.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * @param {number} face 0 is a blank die, not yet rolled.
 * @param {{sides?: number, tumble?: boolean}} [how] Dice with over six sides show numerals.
 */
export function die(face, { sides = 6, tumble = false } = {}) {
  const meaning = face
    ? { role: "img", "aria-label": text.pieces.die(face) }
    : { "aria-hidden": true };
  return svg(
    "svg",
    { class: ["die", tumble && "tumble"], viewBox: "0 0 100 100", ...meaning },
    svg("path", { class: "die-body", d: OUTLINE }),
    svg("path", { class: "die-shading", d: SHADING }),
    face && sides <= 6 ? PIPS[face].map(pip) : svg("text", { x: 49, y: 66 }, face || "?"),
  );
}

/** @param {number} place */
function pip(place) {
  return svg("circle", { cx: 28 + (place % 3) * 21, cy: 28 + Math.floor(place / 3) * 21, r: 8 });
}
