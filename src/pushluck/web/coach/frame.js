/** The frame that progress, practice and the explorer share. */

import { ApiError } from "../lib/api.js";
import { GAMES } from "../lib/catalog.js";
import { link } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { text } from "../text/coach-study.js";
import { text as common } from "../text/common.js";

/** @import { GameName } from "../lib/types.js" */

export const FRAME_STYLES = "coach/styles/frame.css";

const SECTIONS = { progress: text.progress, practice: text.practice, explore: text.explorer };

/** @param {Record<string, string>} params @returns {GameName} */
export function gameOf(params) {
  const game = GAMES.find((name) => name === params.game);
  if (!game) throw new ApiError(common.noSuchGame, 404);
  return game;
}

/**
 * @param {keyof typeof SECTIONS} section
 * @param {GameName} game
 * @param {import("../lib/dom.js").Child[]} content
 */
export function studyPage(section, game, ...content) {
  /** @param {string} path @param {string} words @param {boolean} isHere */
  const tab = (path, words, isHere) => link(words, path, { "aria-current": isHere && "page" });
  const sections = Object.entries(SECTIONS).map(([path, words]) =>
    tab(`${path}/${game}`, words.tab, path === section),
  );
  const games = GAMES.map((each) =>
    tab(`${section}/${each}`, text.shortTitles[each], each === game),
  );
  const { title } = SECTIONS[section];
  const head = h(
    "div",
    { class: "study-head" },
    h("nav", { class: "tabs", "aria-label": text.sections }, sections),
    h("h1", {}, title),
    h("nav", { class: "pills", "aria-label": text.games }, games),
  );
  return page({ title: `${title} · ${common.titles[game]}`, look: "study" }, head, ...content);
}
