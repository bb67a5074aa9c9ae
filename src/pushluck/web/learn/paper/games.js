/** Each game's rules on one side, and its scrap and score sheets on the other. */

import { findGame, publishedRules, SOURCES } from "../../lib/catalog.js";
import { h } from "../../lib/dom.js";
import { text as common } from "../../text/common.js";
import { text } from "../../text/learn-paper.js";
import { text as rulebook } from "../../text/rules.js";
import { cards, dice } from "../steps/pictures.js";
import { blank, emptyTable, list, sheet } from "./sheet.js";

const LINES = { dice: { scrap: 24, score: 12 }, cards: { scrap: 22, score: 22 } };

/** @param {"dice" | "cards"} game */
export async function gameSheets(game) {
  const title = common.titles[game];
  const { steps, rulings } = rulebook.books[game](publishedRules(await findGame(game)));
  const rules = sheet(
    { title, note: text.needs[game], look: `rules-sheet for-${game}` },
    h("div", { "aria-hidden": true }, game === "dice" ? dice([3, 5]) : cards([1, 2, 3, 4, 5, 10])),
    list(
      "ol",
      Object.values(steps).map(([name, words]) => [h("strong", {}, `${name}. `), words]),
    ),
    h("h3", {}, rulebook.rulings),
    h("p", {}, rulebook.rulingsWhy),
    list("ul", rulings.filter(Boolean)),
    h("p", { class: "sheet-foot" }, rulebook.credit[game], SOURCES[game]),
  );
  const players = h("div", { class: "side-by-side" }, text.players.map(blank));
  const { scrap, scrapHead, score, scoreHead } = text.tables[game];
  const tables = h(
    "div",
    { class: `side-by-side ${game}-tables` },
    emptyTable(scrap, scrapHead, LINES[game].scrap),
    emptyTable(score, scoreHead, LINES[game].score),
  );
  return [rules, sheet({ title, note: text.scoreSheets }, players, tables)];
}
