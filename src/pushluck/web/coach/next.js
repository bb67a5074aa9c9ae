/** The one next thing to do to get better: the course, then Today's five, then a game. */

import { linkButton } from "../lib/controls.js";
import { t } from "../lib/words.js";
import { courseSoFar } from "./course/done.js";
import { FIVE, today, triesOn } from "./daily/days.js";

/** @param {string} game @returns {[words: string, path: string]} */
export function nextThing(game) {
  const { lessons, done, next } = courseSoFar(game);
  if (!lessons.length) return [t("Start the course"), `course/${game}`];
  if (next)
    return [done.length ? t("Next lesson") : t("Start the course"), `course/${game}/${next}`];
  if (triesOn(game, today()).length < FIVE) return [t("Try today’s five"), `daily/${game}`];
  return [t("Play a game"), `new/${game}`];
}

/** @param {string} game */
export function nextButton(game) {
  return linkButton(...nextThing(game), { look: "primary next-thing screen-only" });
}
