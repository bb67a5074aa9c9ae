/** One printed side, and the tables that go on it. */

import { h, range } from "../../lib/dom.js";
import { text } from "../../text/learn-paper.js";

/** @import { Child } from "../../lib/dom.js" */

/** @param {{title: string, note?: string, look?: string}} about @param {Child[]} content */
export function sheet({ title, note, look }, ...content) {
  return h(
    "article",
    { class: ["sheet", look] },
    h("div", { class: "sheet-head" }, h("h2", {}, title), note && h("p", {}, note)),
    ...content,
  );
}

/** A label and a line to write on. @param {string} label */
export function blank(label) {
  return h("p", { class: "write-in" }, label, h("span"));
}

/** A numbered table to fill in. @param {string} caption @param {string[]} head @param {number} rows */
export function emptyTable(caption, head, rows) {
  const headings = [text.number, ...head].map((words) => h("th", { scope: "col" }, words));
  const lines = range(1, rows).map((number) => {
    const cells = head.map(() => h("td"));
    return h("tr", {}, h("th", { scope: "row" }, number), cells);
  });
  return h(
    "table",
    { class: "to-fill" },
    h("caption", {}, caption),
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, lines),
  );
}

/** @param {"ul" | "ol"} tag @param {Child[]} items */
export function list(tag, items) {
  const entries = items.map((item) => h("li", {}, item));
  return h(tag, {}, entries);
}
