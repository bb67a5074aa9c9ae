/** House rules in an address, as in "new/dice?target=50", and in words. */

import { catalogEntry, gameNamed } from "../games/games.js";
import { reporting } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { labelled } from "../lib/format.js";
import { whenLoaded } from "../lib/loading.js";
import { whileHere } from "../lib/router.js";
import { t } from "../lib/words.js";
import { linkBox } from "../play/share.js";

/** @import { Rules } from "../games/game.js" */

/** Those that every game has. */
const LABELS = {
  published: t("As published"),
  quick: t("Quick game to 50"),
  target: t("Score to reach"),
  true: t("Yes"),
  false: t("No"),
};

/** @param {string} name A game's. */
export async function houseRulesOf(name) {
  const [ui, game] = await Promise.all([whenLoaded(gameNamed(name).rules()), catalogEntry(name)]);
  /** @type {Record<string, string>} */
  const labels = { ...LABELS, ...ui.labels };
  const label = (/** @type {unknown} */ key) => labels[String(key)] ?? String(key);
  /** @param {Rules} rules */
  const changes = (rules) =>
    Object.entries(rules).filter(([rule, value]) => value !== game.published[rule]);

  /** Every rule, and why any in the query was left as published. @param {URLSearchParams} query */
  function read(query) {
    const [rules, problems] = [{ ...game.published }, /** @type {string[]} */ ([])];
    for (const key of new Set(query.keys())) {
      const option = game.options.find((each) => each.name === key.toLowerCase());
      const [typed, twice] = new Set(query.getAll(key).map((each) => each.trim().toLowerCase()));
      const { min = 0, max = 0, choices } = option ?? {};
      const isNumber = /^\d+$/.test(typed) && min <= Number(typed) && Number(typed) <= max;
      const value = choices ? choices.find((each) => String(each) === typed) : Number(typed);
      if (!option)
        problems.push(
          t("This link names “{rule}”, which is no house rule of this game.", { rule: key }),
        );
      else if (twice !== undefined)
        problems.push(
          t("This link sets “{rule}” twice, so it is left as published.", { rule: key }),
        );
      else if (value !== undefined && (choices || isNumber)) rules[option.name] = value;
      else
        problems.push(
          t(
            "This link sets “{rule}” to “{value}”, but it can be {allowed}. It is left as published.",
            {
              rule: key,
              value: typed,
              allowed: choices?.join(", ") ?? t("{low} to {high}", { low: min, high: max }),
            },
          ),
        );
    }
    return { rules, problems };
  }

  return {
    game,
    ui,
    labels,
    read,
    /** @param {"new" | "rules"} screen @param {Rules} rules */
    path: (screen, rules) =>
      [`${screen}/${name}`, String(new URLSearchParams(changes(rules)))].filter(Boolean).join("?"),
    /** Each that differs from the published game. @param {Rules} rules */
    words: (rules) => changes(rules).map(([rule, value]) => labelled(label(rule), label(value))),
  };
}

/** @param {string[]} words */
export function houseRulesNote(words) {
  const title = h("b", {}, t("House rules"));
  return (
    words.length > 0 && h("p", { class: "house-rules note column" }, title, " ", words.join(" · "))
  );
}

/** @param {() => string} path */
export function shareRulesButton(path) {
  const share = async () =>
    openDialog(
      t("Share these rules"),
      await whileHere(linkBox(t("This link opens the same page, with these house rules."), path())),
    );
  return button(t("Share these rules"), () => reporting(share));
}
