/** The frame that Today's five, progress, practice and the explorer share. */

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
  practice: { tab: t("Practice"), title: t("Practice") },
  explore: { tab: t("Explorer"), title: t("Position explorer") },
};

/**
 * @param {keyof typeof SECTIONS} section
 * @param {string} game
 * @param {import("../lib/dom.js").Child[]} content
 */
export function studyPage(section, game, ...content) {
  /** @param {string} path @param {string} words @param {boolean} isHere */
  const tab = (path, words, isHere) => link(words, path, { "aria-current": isHere && "page" });
  const sections = Object.entries(SECTIONS).map(([path, words]) =>
    tab(`${path}/${game}`, words.tab, path === section),
  );
  const games = Object.keys(GAMES).map((each) =>
    tab(`${section}/${each}`, GAMES[each].shortTitle, each === game),
  );
  const { title } = SECTIONS[section];
  const tabs = h("nav", { class: "tabs actions flush", "aria-label": t("Get better") }, sections);
  const head = h(
    "div",
    { class: "study-head row spread" },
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
