/** The order of the screens in each lesson, as its printed plan has it, and the class's place in it. */

import { navigate } from "../lib/router.js";
import { t } from "../lib/words.js";
import { act, record } from "./classes.js";
import { isFinished } from "./record/game.js";

/** @import { Direction } from "./clicker.js" */

export const PLANS = [
  ["class", "doubles", "due", "balance", "stopping", "opponent", "strategies", "class"],
  ["second", "nine", "mixing"],
];
/** The class game opens the first lesson with this many of its rounds. */
export const OPENING_ROUNDS = 2;

export const PART_NAMES = {
  lesson: t("Lesson"),
  class: t("Class game"),
  strategies: t("Strategies"),
  paper: t("Paper"),
};
/** In order. Each has a module of that name in steps/. @type {Record<string, {title: string, topic: string}>} */
export const STEPS = {
  doubles: { title: t("How often is a double?"), topic: t("Counting outcomes") },
  due: { title: t("Is a double due?"), topic: t("Dice have no memory") },
  balance: { title: t("Risk against gain"), topic: t("Weighing one more roll") },
  stopping: { title: t("Where to stop"), topic: t("Averages") },
  opponent: { title: t("The other player matters"), topic: t("The strategy map") },
  second: { title: t("First or second?"), topic: t("Is the game fair?") },
  nine: { title: t("Eight or nine?"), topic: t("The card game: chance and prize") },
  mixing: { title: t("Keep them guessing"), topic: t("The card game: hidden hands") },
};

/** Where this screen stands. Reached by a link, a class game is the one that ends its lesson.
 * @param {string} screen @returns {{lesson: number, stage: number}} */
export function placeOf(screen) {
  const lesson = PLANS.findIndex((plan) => plan.includes(screen));
  return { lesson, stage: history.state?.stage ?? PLANS[lesson].lastIndexOf(screen) };
}

/** Whether the lesson's plan led to this screen, and not a link. */
export function isInLesson() {
  return history.state?.stage !== undefined;
}

/** @param {string | undefined} screen */
export function titleOf(screen) {
  if (!screen) return t("End the lesson");
  return STEPS[screen]?.title ?? PART_NAMES[/** @type {keyof typeof PART_NAMES} */ (screen)];
}

/** None at the end of its lesson. @param {string} screen @returns {string | undefined} */
export function screenAfter(screen) {
  const { lesson, stage } = placeOf(screen);
  return PLANS[lesson][stage + 1];
}

/** A stage off either end is the front page.
 * @param {number} lesson @param {number} stage @param {"forward" | "back" | "again"} arrival */
export function goTo(lesson, stage, arrival) {
  const screen = PLANS[lesson][stage];
  navigate(screen ? `learn/${screen}` : "learn", { state: { arrival, stage } });
  act({ type: "place", lesson, stage: stage < 0 ? null : stage });
}

/** Go to the screen before or after this one. @param {string} screen @param {Direction} direction */
export function leave(screen, direction) {
  const { lesson, stage } = placeOf(screen);
  goTo(lesson, stage + direction, direction > 0 ? "forward" : "back");
}

/** A class game that is unfinished goes on, and a finished one joins the earlier games. @param {number} lesson */
export function startLesson(lesson) {
  const { game } = record();
  if (PLANS[lesson].includes("class") && game && isFinished(game))
    act({ type: "game", do: "clear" });
  goTo(lesson, 0, "forward");
}

/**
 * How this screen was reached. "again" is by a reload, the browser's Back or Forward, or a change of class.
 * @returns {"forward" | "back" | "link" | "again"}
 */
export function arrive() {
  const arrival = history.state?.arrival ?? "link";
  history.replaceState({ ...history.state, arrival: "again" }, "");
  return arrival;
}
