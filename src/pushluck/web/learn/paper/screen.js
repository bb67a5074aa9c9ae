/** Everything to print. Each sheet fills one side of A4 or Letter. */

import { host } from "../../host.js";
import { button, choices, failure } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { text } from "../../text/learn-paper.js";
import { firstPlan, secondPlan } from "../../text/learn-plan.js";
import { firstWorksheet, secondWorksheet } from "../../text/learn-worksheet.js";
import { fill } from "../by-hand.js";
import { lessonPage } from "../frame.js";
import { answerSheet, gameSheets, planSheet, worksheet } from "./sheets.js";

const LESSONS = {
  1: { plan: firstPlan, questions: firstWorksheet },
  2: { plan: secondPlan, questions: secondWorksheet },
};

/**
 * @param {import("../../payloads.js").Figures} figures
 * @param {URLSearchParams} query `sheet` and `lesson` name what is shown first.
 * @param {AbortSignal} signal
 */
export function paper(figures, query, signal) {
  let lesson = LESSONS[query.get("lesson") === "2" ? 2 : 1];

  /** @type {Record<string, () => Promise<import("../../lib/dom.js").Child>>} */
  const makers = {
    plan: async () => planSheet(lesson.plan(figures)),
    worksheet: async () => worksheet(lesson.questions(figures)),
    answers: async () =>
      answerSheet(lesson.questions(figures), await host.call("opponent_figures", {}, { signal })),
    dice: () => gameSheets("dice"),
    cards: () => gameSheets("cards"),
  };
  const sheets = h("div", { class: "sheets" });
  const printButton = button(text.print, () => print(), { look: "primary big" });
  let chosen = Object.keys(makers).find((name) => name === query.get("sheet")) ?? "plan";

  /** @param {string} name */
  async function show(name) {
    chosen = name;
    printButton.disabled = true;
    fill(
      sheets,
      h("p", { role: "status" }, t("Working it out. The first time takes a few seconds.")),
    );
    try {
      const made = await makers[name]();
      if (chosen !== name) return;
      fill(sheets, made);
      printButton.disabled = false;
    } catch (error) {
      if (chosen === name)
        fill(
          sheets,
          failure(error, () => show(name)),
        );
    }
  }

  const lessons = choices(
    text.lesson,
    text.lessons,
    lesson === LESSONS[1] ? "1" : "2",
    (number) => {
      lesson = LESSONS[number === "2" ? 2 : 1];
      show(chosen);
    },
  );
  show(chosen);
  return lessonPage(
    { title: text.title, part: "paper", look: "paper" },
    h(
      "div",
      { class: "paper-side stack" },
      h("h1", {}, text.title),
      lessons,
      choices(text.choose, text.sheets, chosen, show),
      printButton,
      h("small", {}, text.sizes),
    ),
    sheets,
  );
}
