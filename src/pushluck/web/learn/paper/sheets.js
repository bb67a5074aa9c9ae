/** The sheets to print: plan, worksheet, answer key, and each game's rules and score sheets. */

import { catalogEntry, GAMES } from "../../games/games.js";
import { h, list, range, table } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { text as paper } from "../../text/learn-paper.js";
import { text as planText } from "../../text/learn-plan.js";
import { text } from "../../text/learn-worksheet.js";
import { cards, dice } from "../steps/pictures.js";

/** @import { RollOutcome } from "../../payloads.js" */
/** @import { Worksheet } from "../../text/learn-worksheet.js" */

/** @import { Child } from "../../lib/dom.js" */

/** @param {{title: string, note?: string, look?: string}} about @param {Child[]} content */
function sheet({ title, note, look }, ...content) {
  return h(
    "article",
    { class: ["sheet", look] },
    h("div", { class: "sheet-head" }, h("h2", {}, title), note && h("p", {}, note)),
    ...content,
  );
}

/** A label and a line to write on. @param {string} label */
function blank(label) {
  return h("p", { class: "write-in" }, label, h("span"));
}

/** A numbered table to fill in. @param {string} caption @param {string[]} head @param {number} rows */
function emptyTable(caption, head, rows) {
  const lines = range(1, rows).map((number) => [number, ...head.map(() => "")]);
  return table({ class: "to-fill" }, [paper.number, ...head], lines, h("caption", {}, caption));
}

/** @param {import("../../text/learn-plan.js").Plan} plan */
export function planSheet(plan) {
  let clock = 0;
  const rows = plan.stages.map(({ minutes, title, words }) => {
    const time = `${clock}–${clock + minutes}`;
    clock += minutes;
    return [time, [h("h3", {}, title), words]];
  });
  /** @param {keyof typeof planText.sections} name */
  const section = (name) =>
    h("div", {}, h("h3", {}, planText.sections[name]), list("ul", {}, plan[name]));
  return sheet(
    { title: plan.title, note: planText.note(clock), look: "plan-sheet" },
    h("div", { class: "side-by-side" }, section("aims"), section("before")),
    table({}, planText.head, rows),
    h("div", { class: "side-by-side" }, section("listenFor"), section("further")),
  );
}

/** @param {Worksheet} content */
export function worksheet({ title, rules, questions }) {
  const items = questions.map(({ ask, squares, lines = 1 }) => [
    squares && grid(squares, false),
    h("p", {}, ask),
    ...range(1, lines).map(() => blank("")),
  ]);
  const about = { title, look: "question-sheet" };
  return sheet(about, blank(text.name), h("p", {}, rules), list("ol", {}, items));
}

/** @param {Worksheet} content @param {import("../../payloads.js").OpponentFigures} opponent */
export function answerSheet({ title, questions }, opponent) {
  const items = questions.map(({ ask, squares, answer, why }) => [
    squares && grid(squares, true),
    h("p", {}, ask),
    h("p", { class: "answer" }, answer(opponent)),
    h("p", { class: "why" }, text.why(why)),
  ]);
  return sheet({ title, note: text.key, look: "question-sheet" }, list("ol", {}, items));
}

/** @param {RollOutcome[]} outcomes @param {boolean} isFilled */
function grid(outcomes, isFilled) {
  const faces = [...new Set(outcomes.map((outcome) => outcome.faces[0]))];
  const rows = faces.map((face) => {
    const inRow = outcomes.filter((outcome) => outcome.faces[0] === face);
    return [face, ...inRow.map(({ bust, sum }) => isFilled && (bust ? "✕" : sum))];
  });
  return table({ class: "sum-grid" }, ["+", ...faces], rows);
}

const LINES = { dice: { scrap: 24, score: 12 }, cards: { scrap: 22, score: 22 } };

/** @param {"dice" | "cards"} game */
export async function gameSheets(game) {
  const { title, author, source } = GAMES[game];
  const { sections, rulings, pieces } = (await catalogEntry(game)).guide;
  const rules = sheet(
    { title, note: paper.needs[game], look: `rules-sheet for-${game}` },
    h(
      "div",
      { "aria-hidden": true },
      game === "dice" ? dice([3, 5]) : cards([pieces.ranks].flat()),
    ),
    list(
      "ol",
      {},
      sections.map(({ heading, points }) => [h("strong", {}, `${heading}. `), points.join(" ")]),
    ),
    h("h3", {}, t("Our rulings")),
    h(
      "p",
      {},
      t("Where the published rules are silent or can be read two ways, we play it like this."),
    ),
    list("ul", {}, rulings),
    h("p", { class: "sheet-foot" }, `A game by ${author}. `, source),
  );
  const players = h("div", { class: "side-by-side" }, paper.players.map(blank));
  const { scrap, scrapHead, score, scoreHead } = paper.tables[game];
  const tables = h(
    "div",
    { class: `side-by-side ${game}-tables` },
    emptyTable(scrap, scrapHead, LINES[game].scrap),
    emptyTable(score, scoreHead, LINES[game].score),
  );
  return [rules, sheet({ title, note: paper.scoreSheets }, players, tables)];
}
