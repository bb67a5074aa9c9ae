/** The worksheet, and its answer key. One list of questions makes both. */

import { h, range } from "../../lib/dom.js";
import { text } from "../../text/learn-worksheet.js";
import { blank, list, sheet } from "./sheet.js";

/** @import { Outcome } from "../figures.js" */
/** @import { Worksheet } from "../../text/learn-worksheet.js" */

/** @param {Worksheet} content */
export function worksheet({ title, rules, questions }) {
  const items = questions.map(({ ask, squares, lines = 1 }) => [
    squares && grid(squares, false),
    h("p", {}, ask),
    ...range(1, lines).map(() => blank("")),
  ]);
  const about = { title, look: "question-sheet" };
  return sheet(about, blank(text.name), h("p", {}, rules), list("ol", items));
}

/** @param {Worksheet} content @param {import("../figures.js").Opponent} opponent */
export function answerSheet({ title, questions }, opponent) {
  const items = questions.map(({ ask, squares, answer, why }) => [
    squares && grid(squares, true),
    h("p", {}, ask),
    h("p", { class: "answer" }, answer(opponent)),
    h("p", { class: "why" }, text.why(why)),
  ]);
  return sheet({ title, note: text.key, look: "question-sheet" }, list("ol", items));
}

/** @param {Outcome[]} outcomes @param {boolean} isFilled */
function grid(outcomes, isFilled) {
  const faces = [...new Set(outcomes.map((outcome) => outcome.faces[0]))];
  const headings = ["+", ...faces].map((face) => h("th", { scope: "col" }, face));
  const rows = faces.map((face) => {
    const cells = outcomes
      .filter((outcome) => outcome.faces[0] === face)
      .map(({ bust, sum }) => h("td", {}, isFilled && (bust ? "✕" : sum)));
    return h("tr", {}, h("th", { scope: "row" }, face), cells);
  });
  const head = h("thead", {}, h("tr", {}, headings));
  return h("table", { class: "sum-grid" }, head, h("tbody", {}, rows));
}
