/** The rules, illustrated: a page of their own, and a dialog during a game. */

import { findGame, publishedRules, SOURCES } from "../lib/catalog.js";
import { linkButton } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h, range } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { page } from "../lib/page.js";
import { card, cardBack } from "../pieces/card.js";
import { d20 } from "../pieces/d20.js";
import { die } from "../pieces/die.js";
import { pencil } from "../pieces/pencil.js";
import { text as common } from "../text/common.js";
import { text } from "../text/rules.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { GameName, Rules } from "../lib/types.js" */

export const styles = ["styles/rules.css"];

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ params }) {
  const game = await findGame(params.game);
  const title = common.titles[game.name];
  return page(
    { title: `${common.howToPlay} · ${title}`, look: "narrow stack" },
    h("h1", {}, title),
    h(
      "div",
      { class: "panel stack" },
      h("h2", {}, common.howToPlay),
      rulesOf(game.name, publishedRules(game)),
    ),
    linkButton(text.play, `new/${game.name}`, { look: "big primary" }),
  );
}

/** Over the screen, so that nothing on it is lost. @param {GameName} game @param {Rules} rules */
export function openRules(game, rules) {
  openDialog(common.howToPlay, rulesOf(game, rules)).classList.add("wide");
}

/** @param {GameName} game @param {Rules} rules */
export function rulesOf(game, rules) {
  const { steps, rulings } = text.books[game](rules);
  const pictures = game === "dice" ? dicePictures(rules) : cardPictures(rules);
  const look = ["rule-picture", game === "dice" ? "ruled" : "felt"];
  const items = Object.entries(steps).map(([step, [title, words]]) =>
    h(
      "li",
      {},
      h("div", { class: look, "aria-hidden": true }, pictures[step]),
      h("div", {}, h("h3", {}, title), h("p", {}, words)),
    ),
  );
  const source = h(
    "a",
    { href: SOURCES[game], target: "_blank", rel: "noreferrer" },
    text.original,
  );
  return h(
    "div",
    { class: "rules stack" },
    h("ol", { class: "stack" }, items),
    h("h3", {}, text.rulings),
    h("p", { class: "soft" }, text.rulingsWhy),
    h(
      "ul",
      {},
      rulings.map((ruling) => ruling && h("li", {}, ruling)),
    ),
    h("p", { class: "soft" }, text.credit[game], source),
  );
}

/** @param {Rules} rules @returns {Record<string, Child>} */
function dicePictures({ dice, sides, bust, target }) {
  const safe = range(0, dice - 1).map((at) => Math.max(bust === "ones" ? 2 : 1, sides - at));
  const sum = safe.reduce((total, face) => total + face);
  /** @param {number[]} faces */
  const drawn = (faces) => faces.map((face) => die(face, { sides }));
  return {
    roll: drawn(safe),
    choose: [pencil(`${sum}+${sum}`), pencil(`=${2 * sum}`)],
    bust: [
      ...drawn(safe.map(() => (bust === "ones" ? 1 : 2))),
      h("span", { class: "crossed-out" }, pencil(2 * sum)),
    ],
    win: [icon("flag"), pencil(target)],
  };
}

/** @param {Rules} rules @returns {Record<string, Child>} */
function cardPictures({ target, bust_at }) {
  return {
    deal: [cardBack(), card(4, 1)],
    play: [card(4, 1), card(5, 0)],
    rider: [h("b", {}, "+"), card(2, 3)],
    roll: d20(14),
    bust: h("b", {}, `${bust_at}!`),
    win: [icon("flag"), h("b", {}, target)],
  };
}
