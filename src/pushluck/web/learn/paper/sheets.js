/** The sheets to print: plan, worksheet, answer key, and each game's rules and score sheets. */

import { GAMES } from "../../games/games.js";
import { h, list, range, table } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { cards, dice } from "../steps/pictures.js";

/** @import { RollOutcome } from "../../payloads.js" */
/** @import { Worksheet } from "./worksheets.js" */

/** @import { Child } from "../../lib/dom.js" */

const SECTIONS = {
  aims: t("Pupils will"),
  before: t("Before the lesson"),
  listenFor: t("Listen for"),
  further: t("Going further"),
};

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
  return table({ class: "to-fill" }, [t("No."), ...head], lines, h("caption", {}, caption));
}

/** @param {import("./plans.js").Plan} plan */
export function planSheet(plan) {
  let clock = 0;
  const rows = plan.stages.map(({ minutes, title, words }) => {
    const time = `${clock}–${clock + minutes}`;
    clock += minutes;
    return [time, [h("h3", {}, title), words]];
  });
  /** @param {keyof typeof SECTIONS} name */
  const section = (name) => h("div", {}, h("h3", {}, SECTIONS[name]), list("ul", {}, plan[name]));
  return sheet(
    {
      title: plan.title,
      note: t("{minutes} minutes, for ages 10 and up. You need one computer and a projector.", {
        minutes: clock,
      }),
      look: "plan-sheet",
    },
    h("div", { class: "side-by-side" }, section("aims"), section("before")),
    table({}, [t("Minutes"), t("What to show, and what to do")], rows),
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
  return sheet(about, blank(t("Name")), h("p", {}, rules), list("ol", {}, items));
}

/** @param {Worksheet} content @param {import("../../payloads.js").OpponentFigures} opponent */
export function answerSheet({ title, questions }, opponent) {
  const items = questions.map(({ ask, squares, answer, why }) => [
    squares && grid(squares, true),
    h("p", {}, ask),
    h("p", { class: "answer" }, answer(opponent)),
    h("p", { class: "why" }, t("Why: “{why}”", { why })),
  ]);
  return sheet(
    {
      title,
      note: t("Answer key, with each reason as a pupil might put it"),
      look: "question-sheet",
    },
    list("ol", {}, items),
  );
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

const GAME_SHEETS = {
  dice: {
    needs: t("You need two dice and a pencil."),
    scrap: t("Scrap: one line for each turn"),
    scrapHead: [t("Add up your rolls. A double? Cross them out.")],
    score: t("Score: one line for each round"),
    scoreHead: [t("First: points"), t("First: total"), t("Second: points"), t("Second: total")],
    lines: [24, 12],
  },
  cards: {
    needs: t("For two players. You need playing cards, a 20-sided die (d20) and a pencil."),
    scrap: t("Scrap: one line for each round"),
    scrapHead: [t("Total"), t("Rider"), t("Need"), t("Rolled"), t("Points")],
    score: t("Score so far"),
    scoreHead: [t("First"), t("Second")],
    lines: [22, 22],
  },
};

/** @param {"dice" | "cards"} game @param {import("../../payloads.js").Guide} guide */
export function gameSheets(game, { sections, rulings, pieces }) {
  const { title, author, source } = GAMES[game];
  const rules = sheet(
    { title, note: GAME_SHEETS[game].needs, look: `rules-sheet for-${game}` },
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
    h(
      "p",
      { class: "sheet-foot" },
      t("A game by {author}.", { author }),
      " ",
      h("bdi", {}, source),
    ),
  );
  const players = h(
    "div",
    { class: "side-by-side" },
    [t("First player"), t("Second player")].map(blank),
  );
  const { scrap, scrapHead, score, scoreHead, lines } = GAME_SHEETS[game];
  const tables = h(
    "div",
    { class: `side-by-side ${game}-tables` },
    emptyTable(scrap, scrapHead, lines[0]),
    emptyTable(score, scoreHead, lines[1]),
  );
  return [rules, sheet({ title, note: t("Scrap and score sheets") }, players, tables)];
}
