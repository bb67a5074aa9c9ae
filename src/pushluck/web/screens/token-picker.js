/** Each player's token and its colour, which this device keeps by name from game to game. */

import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { portrait, TOKENS } from "../lib/portraits.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";

/** @typedef {(string | null)[]} Names By place in a form. Null for a player who is not at this device. */

/** By name. A new name takes over what was last used in its place. @returns {Map<string | number, number>} */
function kept() {
  return new Map(recall("colours", []));
}

/** @param {string} name */
function keyOf(name) {
  return name.trim().toLowerCase();
}

/** No two are the same. @param {Names} names @param {number[]} [taken] By players elsewhere. */
export function coloursOf(names, taken = []) {
  const [known, free] = [
    kept(),
    new Set([...TOKENS.keys()].filter((each) => !taken.includes(each))),
  ];
  /** @param {number | undefined} wanted */
  const take = (wanted) => (wanted !== undefined && free.delete(wanted) ? wanted : null);
  const own = names.map((name) => (name ? take(known.get(keyOf(name))) : null));
  return names.map((name, at) =>
    name === null ? null : (own[at] ?? take(known.get(at)) ?? take([...free][0])),
  );
}

/** @param {Names} names @param {(number | null)[]} colours */
export function keepColours(names, colours) {
  const known = kept();
  for (const [at, colour] of colours.entries()) {
    if (colour === null) continue;
    known.set(at, colour);
    const name = keyOf(names[at] ?? "");
    if (name) known.set(name, colour);
  }
  remember("colours", [...known]);
}

/** Two players who want the same token swap. @param {Names} names @param {number} at @param {number[]} [taken] */
export function tokenButton(names, at, taken = []) {
  const colours = coloursOf(names, taken);
  const colour = colours[at] ?? 0;

  function pick() {
    /** @param {number} chosen */
    function choose(chosen) {
      keepColours(names, colours.map((each) => (each === chosen ? colour : each)).with(at, chosen));
      dialog.close();
    }
    const options = TOKENS.map(([name], each) =>
      button([portrait({ colour: each }), name], () => choose(each), {
        "aria-pressed": each === colour,
        disabled: taken.includes(each),
      }),
    );
    const dialog = openDialog(
      t("Pick a token"),
      h("div", { class: "token-choices tiles" }, options),
    );
  }

  return button(portrait({ colour }), pick, {
    look: "quiet round token-button",
    "aria-label": t("Token: {token}", { token: TOKENS[colour][0] }),
  });
}
