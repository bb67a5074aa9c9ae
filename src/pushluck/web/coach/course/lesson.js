/** The lesson of one rule of thumb: an example on the board, then positions to try. */

import { CHART_STYLES } from "../../charts/frame.js";
import { gameNamed, loadUi } from "../../games/games.js";
import { host } from "../../host.js";
import { button, linkButton } from "../../lib/controls.js";
import { h, useStyles } from "../../lib/dom.js";
import { whenLoaded } from "../../lib/loading.js";
import { messagePage } from "../../lib/page.js";
import { addressKeeper } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { barePosition, smallBoard } from "../board.js";
import { STUDY_STYLES, studyPage } from "../frame.js";
import { nextButton } from "../next.js";
import { puzzleLoader } from "../puzzle-loader.js";
import { steps } from "../steps.js";
import { createAnswer, waitingNote } from "../waiting.js";
import { courseSoFar, keepCourse } from "./done.js";

export const styles = [CHART_STYLES, ...STUDY_STYLES];

const [EXAMPLE, DRILLS] = [-1, 6];

/** @param {import("../../lib/router.js").Visit} visit */
export async function show({ params: { game, rule: key }, signal }) {
  const [ui, { rules }] = await Promise.all([
    loadUi(game),
    host.call("course", { game }, { signal }),
  ]);
  const rule = rules.find((each) => each.key === key);
  if (!rule) return messagePage(t("There is no such page"), t("The link may have been cut short."));
  keepCourse(game, rules);
  const [positions, keepAddress] = [puzzleLoader(ui, signal), addressKeeper(signal)];
  const newSeed = () =>
    courseSoFar(game).done.includes(key) ? Math.floor(Math.random() * 1e6) : 0;
  /** It is kept in the browser's history, so that a reload goes on from the same place.
   * @type {{seed: number, at: number, tries: {move: string, isRight: boolean}[]}} */
  let run = history.state?.run ?? { seed: newSeed(), at: EXAMPLE, tries: [] };

  /** @param {number} at @returns {import("../puzzle-loader.js").Finder} */
  function finder(at) {
    const seed = run.seed * (DRILLS + 1) + at + 1;
    return (how) => host.call("drill", { game, rule: key, seed }, how);
  }

  /** @param {Partial<typeof run>} changes */
  function keep(changes) {
    run = { ...run, ...changes };
    keepAddress(`course/${game}/${key}`, { run });
    if (run.tries.length === DRILLS) keepCourse(game, rules, key);
  }

  /** @param {number} at @returns {unknown} */
  function open(at) {
    keep({ at });
    if (at === EXAMPLE) return positions.replace(createExample());
    if (at === DRILLS) return positions.replace(ending);
    positions.ask(finder(at), {
      following: at + 1 < DRILLS ? finder(at + 1) : undefined,
      answered: run.tries[at]?.move,
      onAnswer: (isRight, move) => keep({ tries: [...run.tries.slice(0, at), { move, isRight }] }),
      onward: () => [
        button(t("Next"), () => open(at + 1), { look: "primary", "aria-keyshortcuts": "N" }),
      ],
    });
  }

  function createExample() {
    const finding = finder(EXAMPLE)({ signal }).then(({ position }) =>
      host.call("explore", /** @type {{game: string}} */ (position), { signal }),
    );
    const board = createAnswer(
      finding,
      (found) => [
        smallBoard(ui, barePosition(found, ui)),
        h("p", { class: "example" }, h("b", {}, found.hint.sentence)),
      ],
      waitingNote,
    );
    const loadPicture = gameNamed(game).lessonPictures?.[key];
    const picture =
      loadPicture &&
      createAnswer(
        finding.then(async () => {
          const { styles, create } = await whenLoaded(loadPicture());
          await whenLoaded(useStyles(styles));
          return create(signal);
        }),
        (view) => view(),
      );
    return () =>
      h(
        "div",
        { class: "lesson-example split" },
        h("div", { class: "stack tight" }, board()),
        h(
          "div",
          { class: "stack tight" },
          h("p", {}, rule?.why),
          button(t("Try it"), () => open(0), { look: "primary big" }),
          picture?.(),
        ),
      );
  }

  function ending() {
    const right = run.tries.filter(({ isRight }) => isRight).length;
    function again() {
      keep({ seed: newSeed(), tries: [] });
      open(0);
    }
    return h(
      "section",
      { class: "daily-result panel stack tight centred" },
      h("h2", {}, t("{right} of {all} right", { right, all: DRILLS })),
      nextButton(game),
      h(
        "div",
        { class: "actions" },
        button(t("Six more"), again),
        linkButton(t("All the rules"), `course/${game}`),
      ),
    );
  }

  open(run.at);
  return () => {
    const marks = run.tries.map(({ isRight }) => isRight);
    const isDrill = run.at > EXAMPLE && run.at < DRILLS;
    const head = h(
      "div",
      { class: "lesson-head row spread" },
      isDrill
        ? [steps(t("Positions"), DRILLS, marks, run.at), h("small", {}, t("Some are near misses."))]
        : h("p", { class: "habit figure" }, h("b", {}, rule.sentence)),
    );
    return studyPage({ section: "course", title: rule.title }, game, head, positions.view());
  };
}
