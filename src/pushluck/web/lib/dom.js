/** Building elements. Strings only ever become text nodes, so a user's text cannot be markup. */

import { address } from "./address.js";
import { redraw } from "./draw.js";
import { applyProps } from "./patch.js";
import { busyDuring } from "./taps.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/**
 * Attributes by name. `onclick` and its like are listeners, `vars` sets CSS variables, `class` may
 * be a list with gaps, and false leaves an attribute out (but is spelled out for `aria-*`).
 * While a promise from `onclick` or `onsubmit` is pending, its element cannot be used again.
 *
 * Three more are for a redraw. An element whose `key` changes is made anew. `entrance` is a further
 * class that only a new element gets, to animate its arrival. `afterDraw` is called with the
 * element once it is on the page, where its size can be measured.
 * @typedef {Record<string, unknown>} Props
 */

/** The listeners after which the page is drawn again. */
const ACTIONS = ["onclick", "onsubmit", "onchange", "oninput"];

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, props = {}, ...children) {
  return built(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, props = {}, ...children) {
  return built(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/** @template {HTMLElement | SVGElement} Target @param {Target} element @param {Props} props @param {Child[]} children */
function built(element, { vars, ...props }, children) {
  /** @type {import("./patch.js").FlatProps} */
  const flat = {};
  for (const [name, value] of Object.entries(props)) flat[name] = flatValue(name, value);
  for (const [name, value] of Object.entries(vars ?? {})) flat[`--${name}`] = String(value);
  applyProps(element, flat);
  element.append(...nodesOf(children));
  return element;
}

/** @param {string} name @param {unknown} value */
function flatValue(name, value) {
  if (typeof value === "function") {
    const listener = /** @type {(event: Event) => unknown} */ (value);
    if (name === "afterDraw") return listener;
    // A listener that returned false would cancel its event.
    if (!ACTIONS.includes(name)) return (/** @type {Event} */ event) => void listener(event);
    return ["onclick", "onsubmit"].includes(name) ? busyDuring(drawn(listener)) : drawn(listener);
  }
  if (Array.isArray(value)) return value.filter(Boolean).join(" ");
  if (typeof value === "boolean" && !name.startsWith("aria-")) return value ? "" : null;
  return value === null || value === undefined ? null : String(value);
}

/** Redraw after the listener, and again once its promise settles. @param {(event: Event) => unknown} listener */
function drawn(listener) {
  return (/** @type {Event} */ event) => {
    const work = listener(event);
    redraw();
    return work instanceof Promise ? work.finally(redraw) : undefined;
  };
}

/** @param {Child[]} children */
function nodesOf(children) {
  const shown = children.flat(2).filter((child) => child || child === 0);
  return shown.map((child) => (child instanceof Node ? child : new Text(String(child))));
}

/** @param {"ul" | "ol"} tag @param {Props} props @param {Child[]} items */
export function list(tag, props, items) {
  const entries = items.map((item) => h("li", {}, item));
  return h(tag, props, entries);
}

/**
 * A row's first cell is its heading. A `td` or `th` is used as it is.
 * @param {Props} props @param {Child[]} head @param {Child[][]} rows @param {HTMLElement} [caption]
 */
export function table(props, head, rows, caption) {
  /** @param {Child} content @param {string} [scope] */
  const cell = (content, scope) =>
    content instanceof HTMLTableCellElement ? content : h(scope ? "th" : "td", { scope }, content);
  const headings = head.map((content) => cell(content, "col"));
  const lines = rows.map(([first, ...others]) =>
    h("tr", {}, cell(first, "row"), ...others.map((each) => cell(each))),
  );
  const top = head.length > 0 && h("thead", {}, h("tr", {}, headings));
  return h("table", props, caption, top, h("tbody", {}, lines));
}

/** A table of figures. @param {string} label @param {Child[]} head @param {Child[][]} rows */
export function dataTable(label, head, rows) {
  const frame = { class: "scroller", role: "group", "aria-label": label, tabindex: 0 };
  return h("div", frame, table({ class: "data-table" }, head, rows));
}

/**
 * A sentence whose remaining blanks are elements, such as a link.
 * @param {string} sentence @param {Record<string, Node>} elements
 */
export function withElements(sentence, elements) {
  return sentence.split(/{(\w+)}/).map((part, at) => (at % 2 ? elements[part] : part));
}

/** Words for a screen reader alone. @param {string} words */
export function spoken(words) {
  return h("span", { class: "visually-hidden" }, words);
}

/** The whole numbers from `first` to `last`. @param {number} first @param {number} last */
export function range(first, last) {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

/** @type {Map<string, Promise<unknown>>} */
const styleSheets = new Map();

/** Load style sheets, once each. @param {string[]} paths */
export function useStyles(paths) {
  return Promise.all(paths.map((path) => styleSheets.get(path) ?? loadStyles(path)));
}

/** @param {string} path */
function loadStyles(path) {
  const loading = new Promise((onload, reject) => {
    const onerror = () => {
      styleSheets.delete(path);
      reject(new Error(`${path} did not load.`));
    };
    const href = address(path, "file");
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
  styleSheets.set(path, loading);
  return loading;
}
