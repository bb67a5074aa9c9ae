/** The lesson's front page. */

import { button, choices, link } from "../lib/controls.js";
import { confirmAction } from "../lib/dialog.js";
import { h, list } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { act, record } from "./classes.js";
import { onClicker } from "./clicker.js";
import { lessonPage } from "./frame.js";
import { goTo, PART_NAMES, PLANS, STEPS, startLesson, titleOf } from "./plan.js";

const EXTRAS = /** @type {const} */ ([
  ["class", "people", t("Everyone stands, shares the same rolls, and sits down to bank.")],
  ["strategies", "bot", t("Groups build a strategy, and find out if a win was only chance.")],
  ["paper", "pencil", t("Two lesson plans, worksheets with answers, rules and score sheets.")],
]);

/** @param {import("./screen.js").Context} context */
export function create({ signal }) {
  function place() {
    const { lesson, stages } = record();
    return { lesson, stage: stages[lesson], isOver: stages[lesson] === PLANS[lesson].length };
  }

  function goOn() {
    const { lesson, stage, isOver } = place();
    if (stage === null) startLesson(lesson);
    else if (!isOver) goTo(lesson, stage, "again");
  }

  function goBack() {
    const { lesson, isOver } = place();
    if (isOver) goTo(lesson, PLANS[lesson].length - 1, "back");
  }

  async function startAgain() {
    const { lesson } = place();
    const warning = t(
      "This lesson’s predictions and results are wiped. Pupils, strategies and games are kept.",
    );
    if (!(await confirmAction(t("Start the lesson again?"), warning, t("Start again")))) return;
    act({ type: "forget screens", names: PLANS[lesson] });
    startLesson(lesson);
  }

  function actions() {
    const { lesson, stage, isOver } = place();
    const props = { look: "primary big" };
    if (stage === null) return button(t("Start the lesson"), goOn, props);
    const onward = isOver
      ? button(t("Finished: look back"), goBack, props)
      : button(t("Carry on: {screen}", { screen: titleOf(PLANS[lesson][stage]) }), goOn, props);
    return [onward, button(t("Start again"), startAgain)];
  }

  onClicker(signal, (direction) => (direction > 0 ? goOn() : goBack()));
  return () => {
    const plans = { 0: t("1: Push Your Luck"), 1: t("2: Fair games and cards") };
    const pick = (/** @type {string} */ chosen) =>
      act({ type: "set", changes: { lesson: Number(chosen) } });
    const steps = Object.entries(STEPS).map(([name, { title, topic }], index) =>
      tile(name, h("b", { class: "step-number" }, index + 1), title, topic),
    );
    const extras = EXTRAS.map(([part, picture, about]) =>
      tile(part, icon(picture), PART_NAMES[part], about),
    );
    return lessonPage(
      { title: t("Learn the odds"), part: "lesson", look: "overview stack" },
      h(
        "div",
        {},
        h("h1", {}, t("Learn the odds")),
        h("p", {}, t("Eight short steps. In each one you predict, try it, then see why.")),
        h("small", {}, t("A clicker, Page Down, Space or the arrow keys do the next thing.")),
      ),
      h(
        "div",
        { class: "lesson-choice row spread" },
        choices(t("Lesson"), plans, String(record().lesson), pick),
        h("div", { class: "row" }, actions()),
      ),
      list("ol", { class: "tiles" }, steps),
      h("h2", {}, t("For a class")),
      list("ul", { class: "tiles" }, extras),
    );
  };
}

/** @param {string} place @param {Node} picture @param {string} title @param {string} about */
function tile(place, picture, title, about) {
  const words = h(
    "span",
    { class: "grow stack flush" },
    h("strong", {}, title),
    h("small", {}, about),
  );
  return link([picture, words], `learn/${place}`, { class: "tile panel flat row" });
}
