/** A hint on show: each move's winning chance, and the reason. */

import { link } from "../lib/controls.js";
import { h, spoken } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { t } from "../lib/words.js";

/** @import { Hint } from "../payloads.js" */

export const COACH_STYLES = "coach/styles/coach.css";

/** @type {Record<string, string>} */
export const GRADES = {
  best: t("Best"),
  good: t("Good"),
  inaccuracy: t("Inaccuracy"),
  mistake: t("Mistake"),
  blunder: t("Blunder"),
};
/** @type {Record<string, string>} */
const MARKS = {
  best: "✓",
  good: "≈",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
  luck: "★",
  "for-bot": "!",
};

/** The winning chance that a move gave up. An older server gives only the number.
 * @param {{loss: number, loss_in_words?: string}} move */
export function lossOf({ loss, loss_in_words: words }) {
  return words ?? percent(loss);
}

/** The moves by the hint's one measure: against the bot that is there, or else perfect play.
 * @param {Hint} hint */
export function movesOf({ against, moves }) {
  return against ?? moves;
}

/**
 * @param {Hint} hint
 * @param {object} [how]
 * @param {Record<string, string>} [how.tags] A word or two to put beside a move.
 * @param {string} [how.lead] A line above the reason, such as "To Ann:".
 * @param {string} [how.about] The move that the reason is to be about.
 */
export function hintPanel(hint, { tags = {}, lead = "", about } = {}) {
  const { sentence, caveat, notes, rule } = hint;
  const reason = movesOf(hint).find(({ move }) => move === about)?.reason ?? sentence;
  const measure = hint.against
    ? t("Winning chance against this bot")
    : t("Winning chance against perfect play");
  const tagOf = (/** @type {string | false} */ tag) => tag && h("small", {}, ` ${tag}`);
  const rows = movesOf(hint).map(({ move, name, chance, grade, sound }) =>
    h(
      "li",
      {},
      sound ? mark("for-bot", { silent: true }) : mark(grade),
      h("span", {}, name, tagOf(tags[move] ?? (sound && t("(best against this bot)")))),
      h("span", { class: "chance-bar", vars: { chance } }),
      h("b", {}, percent(chance)),
    ),
  );
  const figures = notes.map((note) => h("p", { class: "small soft" }, note));
  return h(
    "div",
    { class: "hint stack tight" },
    h("small", { "aria-hidden": true }, measure),
    h("ol", { class: "chances", "aria-label": measure }, rows),
    lead && h("small", {}, lead),
    rule &&
      h(
        "p",
        { class: "rule-note note" },
        h("b", {}, rule.sentence),
        " ",
        link(t("Learn this rule"), `course/${rule.game}/${rule.key}`),
      ),
    h("p", {}, reason),
    caveat && h("p", { class: "small soft" }, caveat),
    notes.length > 0 && h("details", {}, h("summary", {}, t("The figures")), figures),
  );
}

/** A grade's sign, or luck's star. @param {string} kind */
export function mark(kind, { silent = false } = {}) {
  const sign = h("span", { class: ["mark", kind], "aria-hidden": true }, MARKS[kind]);
  return silent ? sign : [sign, spoken(`${GRADES[kind]}: `)];
}
