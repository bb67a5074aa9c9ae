/** The foot of a board, where the moves are made. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * Holds a board's controls, or a panel in their place. Only at a real table can the next move be
 * tapped while one is on its way.
 * @param {import("./game.js").Position} position @param {boolean} atTable @param {() => Child} controls
 */
export function dock({ panel, unsaved = [] }, atTable, controls) {
  const isBusy = !atTable && unsaved.length > 0;
  return h(
    "div",
    { class: "dock column", role: "group", "aria-label": t("Your moves"), tabindex: -1 },
    panel ?? h("div", { class: "controls", "aria-busy": isBusy }, controls()),
  );
}

/**
 * A button that keeps the keyboard's focus while it waits for its turn.
 * @param {object} about
 * @param {string} about.name Tells it from the dock's other buttons.
 * @param {boolean} about.enabled
 * @param {() => void} about.act
 * @param {string} [about.look]
 * @param {string} [about.shortcut]
 * @param {string} [about.label]
 * @param {string} [about.describedBy] The id of what a screen reader says after its name.
 * @param {boolean} [about.isWanted] A guided game points to it.
 * @param {Child[]} content
 */
export function dockButton(
  { name, enabled, act, look = "button", shortcut, label, describedBy, isWanted },
  ...content
) {
  const props = {
    type: "button",
    class: [look, isWanted && "wanted"],
    "data-key": name,
    "aria-disabled": !enabled,
    "aria-keyshortcuts": shortcut,
    "aria-label": label,
    "aria-describedby": describedBy,
    onclick: enabled && act,
  };
  return h("button", props, ...content);
}

/** What `dockButton` needs to make this move.
 * @param {import("./game.js").Position} position @param {string} move @param {(move: string) => void} onMove */
export function moveOf({ view, locked, wanted }, move, onMove) {
  const enabled = !locked && view.legal.includes(move);
  return { name: move, enabled, act: () => onMove(move), isWanted: move === wanted };
}

/** A button's words, with smaller ones below. @param {string} words @param {string} [below] */
export function twoLines(words, below) {
  return h("span", { class: "two-lines" }, words, below && [" ", h("small", {}, below)]);
}

/** @param {boolean} enabled @param {() => void} act */
export function undoButton(enabled, act) {
  const about = { name: "undo", enabled, act, shortcut: "U", look: "button undo" };
  return dockButton(about, icon("undo"), t("Undo"));
}

/** Keys for tapping in a real die or card. @param {string} question @param {HTMLElement[]} keys */
export function keypad(question, keys, { repeats = false } = {}) {
  const pad = h("div", { class: "keypad" }, keys);
  return h(
    "fieldset",
    { class: "question", "data-repeats": repeats },
    h("legend", {}, question),
    pad,
  );
}
