/** The bet as a picture: the number to roll, what a hit pays and what a miss gives. */

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { colourOf } from "../../lib/players.js";
import { said, t } from "../../lib/words.js";
import { cardBack, d20 } from "./pieces.js";
import { FACES } from "./track.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { CardPosition } from "./narration.js" */

/** The bet that has been made, if any. A screen reader gets sentences in its place. @param {CardPosition} position */
export function betSlip({ view, players }) {
  const { steal, stakes, go, mover } = view;
  if (mover === null || view.phase === "play") return null;
  const roller = view.roller ?? mover;
  /** @param {"hit" | "miss"} outcome @param {number} seat @param {string} prize */
  const gain = (outcome, seat, prize, isDoubled = false) =>
    cell(
      [outcome, colourOf(players, seat)],
      [
        icon(outcome === "hit" ? "check" : "close"),
        outcome === "hit" ? t("Hit") : t("Miss"),
        isDoubled && " ",
        isDoubled && h("i", { class: "twice" }, t("doubled")),
      ],
      prize,
      h("bdi", { class: "name one-line" }, shortName(players[seat])),
    );
  if (steal) {
    return slip(
      toRoll(steal.need, ""),
      gain("hit", roller, t("Steal {points}", { points: steal.takes })),
      cell(["miss"], [icon("close"), t("Miss")], "–", t("no steal")),
    );
  }
  const bet = stakes ? { low: stakes, high: stakes, most: stakes.pays } : go;
  if (!bet) return null;
  const { total, need, pays, doubled, miss_points } = bet.low;
  const rider = h("span", { class: "unknown" }, cardBack());
  return slip(
    stakes
      ? toRoll(need, need < FACES.length ? t("or more") : "")
      : toRoll([`${total} + `, rider], t("or more")),
    bet.most
      ? gain(
          "hit",
          roller,
          pays < bet.most ? t("+{pays} to {most}", { pays, most: bet.most }) : said(`+${pays}`),
          doubled,
        )
      : cell(["hit", "none"], [icon("check"), t("Hit")], "–", t("can’t hit")),
    gain("miss", 1 - roller, said(`+${miss_points}`)),
  );
}

/** @param {HTMLElement[]} cells */
function slip(...cells) {
  return h("span", { class: "slip", "aria-hidden": true }, cells);
}

/** @param {Child} number @param {string} below */
function toRoll(number, below) {
  return cell(["need"], [d20(null), t("Roll")], number, below);
}

/** @param {string[]} look @param {Child} above @param {Child} figure @param {Node | string} below */
function cell(look, above, figure, below) {
  return h("span", { class: ["slip-cell", ...look] }, [
    " ",
    h("span", { class: "slip-head" }, above),
    " ",
    h("b", {}, figure),
    " ",
    typeof below === "string" ? h("span", {}, below) : below,
  ]);
}

/** @param {import("../../lib/players.js").Player} who */
export function shortName(who) {
  return who.you ? t("You") : who.name;
}
