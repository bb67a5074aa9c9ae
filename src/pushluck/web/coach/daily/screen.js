/** Today's five: one try at each, then the result. */

import { loadUi } from "../../games/games.js";
import { host } from "../../host.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { addressKeeper } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { STUDY_STYLES, studyPage } from "../frame.js";
import { puzzleLoader } from "../puzzle-loader.js";
import { steps } from "../steps.js";
import { dateToOpen, FIVE, isCurrent, keepTry, marksOf, today, triesOn } from "./days.js";
import { createResult } from "./result.js";

export const styles = STUDY_STYLES;

/** @param {import("../../lib/router.js").Visit} visit */
export async function show({ params: { game }, signal }) {
  const positions = puzzleLoader(await loadUi(game), signal);
  const keepAddress = addressKeeper(signal);
  const firstOpen = () => marksOf(triesOn(game, date)).length;
  /** @type {string} */
  let date = history.state?.date ?? dateToOpen(game);
  /** The position on show, from 0. At FIVE it is the result. @type {number} */
  let at = history.state?.at ?? firstOpen();
  /** @param {number} index @returns {import("../puzzle-loader.js").Finder} */
  const finder = (index) => (how) => host.call("daily", { game, date, number: index + 1 }, how);

  function openToday() {
    date = today();
    open(firstOpen());
  }

  /** @param {number} index */
  function open(index) {
    at = Math.min(index, firstOpen());
    keepAddress(`daily/${game}`, { date, at });
    if (at === FIVE) return positions.replace(createResult(game, date, openToday));
    const [day, place] = [date, at];
    positions.ask(finder(at), {
      following: at + 1 < FIVE ? finder(at + 1) : undefined,
      answered: triesOn(game, date)[at]?.move,
      onTry: (move) => keepTry(game, day, place, { move }),
      onAnswer: (right, move) => keepTry(game, day, place, { move, right }),
      onward() {
        const label = firstOpen() < FIVE ? t("Next") : t("See your result");
        return [button(label, () => open(FIVE), { look: "primary", "aria-keyshortcuts": "N" })];
      },
    });
  }

  const isStale = () => !isCurrent(game, date);
  // A tab that was left open overnight.
  document.addEventListener("visibilitychange", () => isStale() && openToday(), { signal });
  if (isStale()) openToday();
  else open(at);
  return () => {
    const skip = button(t("Skip"), openToday, { look: "quiet link" });
    const about =
      date < today() && at < FIVE ? [t("Yesterday’s."), " ", skip] : t("One try at each.");
    const head = h(
      "div",
      { class: "daily-head row spread small" },
      steps(t("The five"), FIVE, marksOf(triesOn(game, date)), at),
      h("p", { class: "soft" }, about),
    );
    return studyPage("daily", game, head, positions.view());
  };
}
