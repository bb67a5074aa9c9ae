/** The rules, illustrated: a page of their own, and a dialog during a game. */

import { GAMES, gameNamed } from "../games/games.js";
import { host } from "../host.js";
import { explain, isRefusal, reporting } from "../lib/api.js";
import { button, linkButton, problemNote } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h, list } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { page } from "../lib/page.js";
import { whileHere } from "../lib/router.js";
import { t } from "../lib/words.js";

import { houseRulesNote, houseRulesOf, shareRulesButton } from "./rule-links.js";

/** @import { Rules } from "../games/game.js" */
/** @import { Guide } from "../payloads.js" */

export const styles = ["styles/rules.css", "styles/share.css"];

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ params: { game }, query }) {
  const { title } = gameNamed(game);
  const house = await houseRulesOf(game);
  let { rules, problems } = house.read(query);
  let { guide } = house.game;
  try {
    if (house.words(rules).length) guide = await host.call("guide", { game, rules });
  } catch (error) {
    if (!isRefusal(error, 422)) throw error;
    [rules, problems] = [
      house.game.published,
      [...problems, t("{why} These are the published rules instead.", { why: explain(error) })],
    ];
  }
  return page(
    { title: `${t("How to play")} · ${title}`, look: "narrow stack rules-page" },
    h("h1", {}, title),
    problemNote(problems.join(" ")),
    h(
      "div",
      { class: "panel stack" },
      h("h2", {}, t("How to play")),
      houseRulesNote(house.words(rules)),
      illustrated(game, guide, house.ui, rules, `tutorial/${game}`),
    ),
    h(
      "div",
      { class: "actions screen-only" },
      shareRulesButton(() => house.path("rules", rules)),
      button(t("Print"), () => print()),
    ),
    linkButton(t("Play"), house.path("new", rules), { look: "big primary screen-only" }),
  );
}

/**
 * Show the rules in a dialog, so that the screen behind it keeps its state.
 * @param {string} game @param {Rules} rules
 * @param {{shared?: boolean, leadsBack?: boolean}} [how] Whether the guided game leads back here.
 */
export function openRules(game, rules, { shared, leadsBack } = {}) {
  return reporting(async () => {
    const asking = host.call("guide", { game, rules }, { shared });
    const [guide, house] = await whileHere(Promise.all([asking, houseRulesOf(game)]));
    const tutorial = `tutorial/${game}${leadsBack ? "?back" : ""}`;
    openDialog(
      t("How to play"),
      illustrated(game, guide, house.ui, rules, tutorial),
      linkButton(t("Share or print"), house.path("rules", rules)),
    ).classList.add("wide");
  });
}

/** @param {string} game @param {Guide} guide @param {import("../games/game.js").RulesUi} ui @param {Rules} rules @param {string} tutorial */
function illustrated(game, { aim, sections, rulings }, { pictures, surface }, rules, tutorial) {
  const { author, source } = GAMES[game];
  const drawn = pictures(rules);
  const steps = sections.map(({ name, heading, points }) =>
    h(
      "li",
      { class: "row" },
      h("div", { class: ["rule-picture row", surface], "aria-hidden": true }, drawn[name]),
      h("div", { class: "grow" }, h("h3", {}, heading), h("p", {}, points.join(" "))),
    ),
  );
  const original = h(
    "a",
    { href: source, target: "_blank", rel: "noreferrer" },
    t("Read the original rules"),
  );
  return h(
    "div",
    { class: "rules stack" },
    h("p", {}, aim),
    h(
      "div",
      { class: "actions screen-only" },
      linkButton([icon("bulb"), t("Learn by playing")], tutorial),
      linkButton(t("Rules of thumb"), `course/${game}`),
    ),
    h("ol", { class: "stack" }, steps),
    h("h3", {}, t("Our rulings")),
    h(
      "p",
      { class: "soft" },
      t("Where the published rules are silent or can be read two ways, we play it like this."),
    ),
    list("ul", { class: "stack tight" }, rulings),
    h("p", { class: "soft" }, t("A game by {author}.", { author }), " ", original),
  );
}
