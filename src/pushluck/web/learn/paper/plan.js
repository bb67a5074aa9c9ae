/** The lesson plan, on one side. */

import { h } from "../../lib/dom.js";
import { text } from "../../text/learn-plan.js";
import { list, sheet } from "./sheet.js";

/** @param {import("../../text/learn-plan.js").Plan} plan */
export function planSheet(plan) {
  let clock = 0;
  const rows = plan.stages.map(({ minutes, title, words }) => {
    const time = `${clock}–${clock + minutes}`;
    clock += minutes;
    const stage = h("td", {}, h("h3", {}, title), words);
    return h("tr", {}, h("th", { scope: "row" }, time), stage);
  });
  const headings = text.head.map((words) => h("th", { scope: "col" }, words));
  /** @param {keyof typeof text.sections} name */
  const section = (name) => h("div", {}, h("h3", {}, text.sections[name]), list("ul", plan[name]));
  return sheet(
    { title: plan.title, note: text.note(clock), look: "plan-sheet" },
    h("div", { class: "side-by-side" }, section("aims"), section("before")),
    h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)),
    h("div", { class: "side-by-side" }, section("listenFor"), section("further")),
  );
}
