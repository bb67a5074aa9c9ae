/** Everything to print. Each sheet fills one side of A4 or Letter. */

import { host } from "../../host.js";
import { button, choices } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { createRequest } from "../asking.js";
import { lessonPage } from "../frame.js";
import { firstPlan, secondPlan } from "./plans.js";
import { answerSheet, gameSheets, planSheet, worksheet } from "./sheets.js";
import { firstWorksheet, secondWorksheet } from "./worksheets.js";

const LESSONS = {
  1: { plan: firstPlan, questions: firstWorksheet },
  2: { plan: secondPlan, questions: secondWorksheet },
};
const SHEETS = {
  plan: t("Lesson plan"),
  worksheet: t("Worksheet"),
  answers: t("Answer key"),
  dice: t("Dice game: rules and sheets"),
  cards: t("Card game: rules and sheets"),
};

/** The query's `sheet` and `lesson` name what is shown first. @param {import("../screen.js").Context} context */
export function create({ figures, query, signal }) {
  let lesson = query.get("lesson") === "2" ? "2" : "1";
  let chosen = Object.keys(SHEETS).find((name) => name === query.get("sheet")) ?? "plan";

  /** Gives the view of the sheets that are chosen. @returns {Promise<() => import("../../lib/dom.js").Child>} */
  async function prepare() {
    const { plan, questions } = LESSONS[lesson === "2" ? 2 : 1];
    if (chosen === "plan") return () => planSheet(plan(figures));
    if (chosen === "worksheet") return () => worksheet(questions(figures));
    if (chosen === "answers") {
      const opponent = await host.call("opponent_figures", {}, { signal });
      return () => answerSheet(questions(figures), opponent);
    }
    const game = chosen === "dice" ? "dice" : "cards";
    const guide = await host.call("guide", { game }, { signal });
    return () => gameSheets(game, guide);
  }

  let sheets = createRequest(prepare);
  /** @param {string} newLesson @param {string} newSheet */
  function choose(newLesson, newSheet) {
    [lesson, chosen] = [newLesson, newSheet];
    sheets = createRequest(prepare);
  }

  return () =>
    lessonPage(
      { title: t("On paper"), part: "paper", look: "paper stack" },
      h(
        "div",
        { class: "paper-side stack screen-only" },
        h("h1", {}, t("On paper")),
        choices(
          t("Which lesson"),
          { 1: t("Lesson 1: steps 1 to 5"), 2: t("Lesson 2: steps 6 to 8") },
          lesson,
          (each) => choose(each, chosen),
        ),
        choices(t("What to print"), SHEETS, chosen, (each) => choose(lesson, each)),
        button(t("Print"), () => print(), { look: "primary big", disabled: !sheets.answer }),
        h("small", {}, t("Every sheet fits A4 and Letter, and needs no colour.")),
      ),
      h(
        "div",
        { class: "sheets stack", key: `${lesson} ${chosen}` },
        sheets.answer?.() ?? sheets.note(),
      ),
    );
}
