/** Practice: one often-misplayed position after another. */

import { explorerPath } from "../games/explorer-setup.js";
import { loadUi } from "../games/games.js";
import { host } from "../host.js";
import { button, linkButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { addressKeeper } from "../lib/router.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { STUDY_STYLES, studyPage } from "./frame.js";
import { puzzleLoader } from "./puzzle-loader.js";

export const styles = STUDY_STYLES;

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ params, query, signal }) {
  const { game } = params;
  const positions = puzzleLoader(await loadUi(game), signal);
  const tally = recall(`practice.${game}`, { right: 0, tried: 0, streak: 0 });
  // With `?seed=`, a class gets the same positions in the same order.
  const given = query.get("seed") ?? "";
  let seed = /^-?\d{1,15}$/.test(given) ? Number(given) : Math.floor(Math.random() * 2 ** 31);
  /** The try at this position, kept in the browser's history so that it counts once.
   * @type {string | undefined} */
  let answered = history.state?.answered;
  const keepAddress = addressKeeper(signal);
  const habit = query.get("habit") || undefined;
  const ofHabit = habit ? `habit=${encodeURIComponent(habit)}&` : "";
  const keepPlace = () => keepAddress(`practice/${game}?${ofHabit}seed=${seed}`, { answered });

  /** @param {boolean} isRight */
  function count(isRight) {
    tally.tried += 1;
    tally.right += Number(isRight);
    tally.streak = isRight ? tally.streak + 1 : 0;
    remember(`practice.${game}`, tally);
  }

  function next() {
    [seed, answered] = [seed + 1, undefined];
    load();
  }

  function load() {
    keepPlace();
    positions.ask((how) => host.call("practise", { game, habit, seed }, how), {
      following: (how) => host.call("practise", { game, habit, seed: seed + 1 }, how),
      answered,
      onAnswer(isRight, move) {
        if (answered === undefined) count(isRight);
        answered = move;
        keepPlace();
      },
      onward: ({ game: _, ...setup }) => [
        linkButton(t("Explore it"), explorerPath(game, setup)),
        button(t("Next position"), next, { look: "primary", "aria-keyshortcuts": "N" }),
      ],
    });
  }

  load();
  return () => {
    const { tried, streak } = tally;
    const sofar =
      streak > 1
        ? t("{right} of {tried} right, {streak} in a row.", tally)
        : t("{right} of {tried} right.", tally);
    const about = habit
      ? t("Each of these tests your habit.")
      : t("Positions that are easy to get wrong.");
    const score = `${about} ${tried ? sofar : ""}`;
    return studyPage(
      { section: "course", title: t("Practice"), path: "practice" },
      game,
      positions.view(),
      h("p", { class: "practice-tally small soft" }, score),
    );
  };
}
