/** The frame that Today's five, progress, the course and the explorer share. */

import { GAMES } from "../games/games.js";
import { link } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { t } from "../lib/words.js";
import { COACH_STYLES } from "./hint.js";

export const STUDY_STYLES = [COACH_STYLES, "coach/styles/study.css"];

const SECTIONS = {
  daily: { tab: t("Today"), title: t("Today’s five") },
  progress: { tab: t("Progress"), title: t("Your progress") },
  course: { tab: t("Course"), title: t("The course") },
  explore: { tab: t("Explorer"), title: t("Position explorer") },
};

/** @typedef {keyof typeof SECTIONS} Section */

/**
 * @param {Section | {section: Section, title: string, path?: string}} place A tab's own page, or one
 *   under it. The other game's link leads to its `path`, or else to the tab.
 * @param {string} game
 * @param {import("../lib/dom.js").Child[]} content
 */
export function studyPage(place, game, ...content) {
  const { section, title, path } =
    typeof place === "string" ? { section: place, ...SECTIONS[place], path: place } : place;
  /** @param {string} path @param {string} words @param {boolean} isHere */
  const tab = (path, words, isHere) => link(words, path, { "aria-current": isHere && "page" });
  const sections = Object.entries(SECTIONS).map(([name, words]) =>
    tab(`${name}/${game}`, words.tab, name === section),
  );
  const games = Object.keys(GAMES).map((each) =>
    tab(`${path ?? section}/${each}`, GAMES[each].shortTitle, each === game),
  );
  const tabs = h(
    "nav",
    { class: "tabs actions flush screen-only", "aria-label": t("Get better") },
    sections,
  );
  const head = h(
    "div",
    { class: "study-head row spread screen-only" },
    h("h1", {}, title),
    h("nav", { class: "pills row flush", "aria-label": t("Game") }, games),
  );
  return page(
    { title: `${title} · ${GAMES[game].title}`, look: "study column" },
    tabs,
    head,
    ...content,
  );
}
