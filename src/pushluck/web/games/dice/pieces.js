import { h, spoken, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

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
    ? { role: "img", "aria-label": t("A die showing {face}", { face }) }
    : { "aria-hidden": true };
  return svg(
    "svg",
    { class: "die", entrance: tumble && "tumble", viewBox: "0 0 100 100", ...meaning },
    svg("path", { class: "die-body", d: OUTLINE }),
    svg("path", { class: "die-shading", d: SHADING }),
    face && sides <= 6 ? PIPS[face].map(pip) : svg("text", { x: 49, y: 66 }, face || "?"),
  );
}

/** @param {number} place */
function pip(place) {
  return svg("circle", { cx: 28 + (place % 3) * 21, cy: 28 + Math.floor(place / 3) * 21, r: 8 });
}

const ADVANCE = 11.5;

/** @type {Record<string, string>} */
const STROKES = {
  0: "M6.5 2C2.5 2 1.5 8 1.8 12S3.5 18 6 18c3.5 0 4.5-6 4.3-10S8.5 1.8 5.2 2.6",
  1: "M3.5 5.5L7 2c-.4 5-.7 11-1 16",
  2: "M2.2 5.5C3 1.5 9.5.8 9.6 5.5S4.5 14 2 17.8c3-.5 6-.4 8.6-.2",
  3: "M2.6 3.8C5 1 10 1.8 9.3 5.6 9 7.8 6.8 9 5 9.4 8.5 9 10.5 11 10 14c-.6 4.5-6 5-8.2 2",
  4: "M6 2C4.8 6 3.3 9.5 1.5 12.8c3-.3 6.5-.4 9.5-.4M8.6 6.5L8 18.2",
  5: "M10 2.2l-6.4.2L2.7 9C6 7 10.3 8.3 10 13s-6 6-8.2 3.2",
  6: "M8.8 2C4.5 3.5 2 8.5 2 13c0 6.5 8 6.5 8.2.5.1-5-6.2-5-7.9-.5",
  7: "M1.8 2.8c2.7-.3 5.7-.4 8.6-.4C8 7 6 12.5 4.8 18",
  8: "M9.2 4C8 .8 2.6 1.8 2.8 5.5s7 4.5 7 8.8c0 4.9-7.8 4.9-7.6.2S9 8.5 9.2 4",
  9: "M9.6 4C8 .5 2 2 2 7c0 4.5 6.5 4 7.7-2C9.6 9.5 9 14 8 18.2",
  "+": "M2 10.8l8-.5M6.2 6.5l-.4 8.2",
  "=": "M2 8.3l8-.4M2 13l8-.3",
};

/**
 * Digits, `+` and `=`. They are drawn, since no handwriting font is on every device.
 * @param {number | string} number
 * @param {{fresh?: boolean}} [how] A fresh number is written as one watches.
 */
export function pencil(number, { fresh = false } = {}) {
  const signs = [...String(number)];
  const strokes = signs.map((sign, index) =>
    svg("path", {
      d: STROKES[sign],
      pathLength: 1,
      transform: `translate(${index * ADVANCE} ${index % 2 ? -0.4 : 0.2})`,
      vars: { index },
    }),
  );
  const width = signs.length * ADVANCE + 1;
  const frame = { viewBox: `0 0 ${width} 20`, "aria-hidden": true, vars: { wide: width / 20 } };
  const drawing = svg("svg", frame, strokes);
  const props = { class: "pencil", key: number, entrance: fresh && "fresh" };
  return h("span", props, drawing, spoken(String(number)));
}
