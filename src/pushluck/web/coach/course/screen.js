/** A game's rules of thumb, each of which leads to its lesson. They print as a card. */

import { gameNamed } from "../../games/games.js";
import { host } from "../../host.js";
import { button, link, linkButton } from "../../lib/controls.js";
import { h, spoken } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { STUDY_STYLES, studyPage } from "../frame.js";
import { nextButton } from "../next.js";
import { courseSoFar, keepCourse } from "./done.js";

export const styles = STUDY_STYLES;

/** @param {import("../../lib/router.js").Visit} visit */
export async function show({ params: { game }, signal }) {
  const { title } = gameNamed(game);
  const { rules } = await host.call("course", { game }, { signal });
  keepCourse(game, rules);
  return () => {
    const { done } = courseSoFar(game);
    const items = rules.map(({ key, sentence }, at) => {
      const isDone = done.includes(key);
      const number = h(
        "b",
        { class: ["rule-number", isDone && "done"] },
        h("span", { "aria-hidden": true }, at + 1),
        isDone && spoken(t("Lesson done:")),
      );
      const tick = h("span", { class: "screen-only" }, icon(isDone ? "check" : "next"));
      const words = [number, h("span", { class: "grow" }, sentence), tick];
      return h("li", {}, link(words, `course/${game}/${key}`, { class: "row" }));
    });
    const card = h(
      "section",
      { class: "rule-card panel stack tight" },
      h("h2", { class: "subheading" }, t("{title}: rules of thumb", { title })),
      h("ol", { class: "thumb-rules" }, items),
      h(
        "small",
        {},
        t("If two of these fit, follow the later one. They are for the published rules."),
      ),
    );
    const side = h(
      "div",
      { class: "course-side stack tight screen-only" },
      h(
        "p",
        {},
        t("With these rules you are a match for the Hard bot. Each has a five-minute lesson."),
      ),
      nextButton(game),
    );
    const more = h(
      "div",
      { class: "course-more actions screen-only" },
      linkButton(t("Practice"), `practice/${game}`),
      button(t("Print the card"), () => print()),
    );
    return studyPage("course", game, h("div", { class: "course stack" }, side, card, more));
  };
}
