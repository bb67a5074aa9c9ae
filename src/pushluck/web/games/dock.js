/** The foot of a board, where the moves are made. */

import { h, setProps } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { holdTaps } from "../lib/taps.js";
import { text } from "../text/play.js";

/** @import { Child } from "../lib/dom.js" */

/** Holds a board's controls, or a panel in their place. */
export function createDock() {
  const controls = h("div", { class: "controls" });
  const props = { class: "dock column", role: "group", "aria-label": text.moves, tabindex: -1 };
  const element = h("div", props, controls);
  return {
    element,
    controls,
    /**
     * @param {Node | null | undefined} panel
     * @param {boolean} busy Whether the controls must wait for a move that is on its way.
     * @param {() => void} drawControls
     */
    draw(panel, busy, drawControls) {
      if (!busy && controls.getAttribute("aria-busy") === "true") holdTaps();
      setProps(controls, { "aria-busy": busy });
      const hadFocus = element.contains(document.activeElement);
      drawControls();
      const shown = panel ?? controls;
      if (element.firstChild !== shown) element.replaceChildren(shown);
      if (hadFocus && !element.contains(document.activeElement)) element.focus();
    },
  };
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
 * @param {Child[]} content
 */
export function dockButton({ name, enabled, act, look = "button", shortcut, label }, ...content) {
  const props = {
    type: "button",
    class: look,
    "data-key": name,
    "aria-disabled": !enabled,
    "aria-keyshortcuts": shortcut,
    "aria-label": label,
    onclick: enabled && act,
  };
  return h("button", props, ...content);
}

/** A button's words, with smaller ones below. @param {string} words @param {string} [below] */
export function twoLines(words, below) {
  return h("span", { class: "two-lines" }, words, below && [" ", h("small", {}, below)]);
}

/** @param {boolean} enabled @param {() => void} act */
export function undoButton(enabled, act) {
  const about = { name: "undo", enabled, act, shortcut: "U", look: "button undo" };
  return dockButton(about, icon("undo"), text.undo);
}

/** Keys for tapping in a real die or card. @param {string} question @param {HTMLElement[]} keys */
export function keypad(question, keys) {
  const pad = h("div", { class: "keypad" }, keys);
  return h("fieldset", { class: "question" }, h("legend", {}, question), pad);
}
