/** Playing cards and the twenty-sided die, sized by the CSS variables --card and --d20. */

import { h, range, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

// Spades, hearts, clubs and diamonds, each about 20 units across and centred on the origin.
const SUITS = [
  "M0-11C3-6 10-3 10 2.5c0 5-6 6.5-8.8 2.5Q1.5 9 4 11h-8q2.5-2 2.8-6C-4 9-10 7.5-10 2.5-10-3-3-6 0-11z",
  "M0 10.5C-3 5.5-10 1.5-10-4.5c0-6.5 8.5-7.5 10-1 1.5-6.5 10-5.5 10 1 0 6-7 10-10 15z",
  "M-2.8-2.2a4.8 4.8 0 1 1 5.6 0 4.8 4.8 0 1 1-1.7 6.4Q1.4 9 4 11h-8q2.6-2 2.9-6.8a4.8 4.8 0 1 1-1.7-6.4z",
  "M0-11.5Q4-5 9 0 4 5 0 11.5-4 5-9 0-4-5 0-11.5z",
];

// Where each rank's pips lie, as "across,down" from the card's centre.
/** @type {Record<number, string>} */
const PIPS = {
  1: "0,0",
  2: "0,-28 0,28",
  3: "0,-34 0,0 0,34",
  4: "-14,-22 14,-22 -14,22 14,22",
  5: "-14,-26 14,-26 0,0 -14,26 14,26",
  10: "-16,-29 16,-29 0,-19 -16,-10 16,-10 -16,10 16,10 0,19 -16,29 16,29",
};

/** @param {number | string} rank */
export const cardIndex = (rank) => (rank === 1 ? "A" : `${rank}`);

/** @param {number} rank @param {number} [suit] From 0 to 3. It has no part in the game. */
export function card(rank, suit = rank % 4) {
  /** @param {number} x @param {number} y @param {number} size */
  const pip = (x, y, size) => {
    const transform = `translate(${x} ${y}) scale(${size}) rotate(${y > 0 ? 180 : 0})`;
    return svg("path", { d: SUITS[suit], transform });
  };
  const size = { 1: 2.3, 10: 0.68 }[rank] ?? 1.1;
  const pips = PIPS[rank].split(" ").map((place) => {
    const [x, y] = place.split(",").map(Number);
    return pip(x, y, size);
  });
  const corners = [0, 180].map((turn) =>
    svg(
      "g",
      { transform: `rotate(${turn})` },
      svg("text", { x: rank === 10 ? -28 : -35, y: -43 }, cardIndex(rank)),
      pip(-36, -31, 0.55),
    ),
  );
  // A forced dark mode darkens backgrounds and leaves drawings alone, so the paper is drawn too.
  const paper = svg("rect", { x: -50, y: -70, width: 100, height: 140, rx: 9 });
  const frame = { viewBox: "-50 -70 100 140", "aria-hidden": true };
  const face = svg("svg", frame, paper, pips, corners);
  const meaning = { role: "img", "aria-label": rank === 1 ? t("Ace") : rank };
  return h("span", { class: ["card", suit % 2 ? "red" : "black"], ...meaning }, face);
}

export function cardBack() {
  return h("span", { class: "card back" });
}

/** A hand, face down. @param {number} count @param {import("../../lib/dom.js").Props} [props] */
export function fan(count, props) {
  const backs = range(1, count).map((at) =>
    h("span", { vars: { lean: at - (count + 1) / 2 } }, cardBack()),
  );
  return h("span", { class: "fan", ...props }, backs);
}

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
  const meaning = {
    role: "img",
    "aria-label": face ? t("Twenty-sided die showing {face}", { face }) : t("Twenty-sided die"),
  };
  return svg(
    "svg",
    { class: "d20", key: face, entrance: tumble && "tumble", viewBox: "0 0 100 100", ...meaning },
    svg("polygon", { class: "d20-body", points: "50,2 92,26 92,74 50,98 8,74 8,26" }),
    faces,
    svg("text", { x: 50, y: 62 }, face ?? "?"),
  );
}
