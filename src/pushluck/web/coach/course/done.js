/** Which of a course's lessons this browser has done. */

import { recall, remember } from "../../lib/storage.js";

/** `lessons` are the keys of all that there were at the latest visit. @param {string} game */
export function courseSoFar(game) {
  /** @type {{lessons: string[], done: string[]}} */
  const { lessons, done } = recall(`course.${game}`, { lessons: [], done: [] });
  return { lessons, done, next: lessons.find((key) => !done.includes(key)) };
}

/** @param {string} game @param {{key: string}[]} rules @param {string} [finished] */
export function keepCourse(game, rules, finished) {
  const done = new Set([...courseSoFar(game).done, finished ?? []].flat());
  remember(`course.${game}`, { lessons: rules.map(({ key }) => key), done: [...done] });
}
