/** What stands beside a step's question. */

import { card } from "../../games/cards/pieces.js";
import { die, pencil } from "../../games/dice/pieces.js";
import { h } from "../../lib/dom.js";

/** @import { Child } from "../../lib/dom.js" */

/** @param {Child[]} things */
export function onPaper(...things) {
  return h("div", { class: "on-paper ruled" }, ...things);
}

/** @param {Child[]} things */
export function onFelt(...things) {
  return h("div", { class: "on-felt felt" }, ...things);
}

/** @param {number[]} faces */
export function dice(faces) {
  const drawn = faces.map((face) => die(face));
  return h("span", { class: "dice" }, drawn);
}

/** @param {number[]} ranks */
export function cards(ranks) {
  const drawn = ranks.map((rank, suit) => card(rank, suit % 4));
  return h("span", { class: "cards" }, drawn);
}

/** @param {string} caption @param {Child} thing */
export function captioned(caption, thing) {
  return h("span", { class: "captioned" }, h("b", {}, caption), thing);
}

/** A number in handwriting. @param {string} caption @param {number | string} value */
export function written(caption, value) {
  return captioned(caption, pencil(value));
}
