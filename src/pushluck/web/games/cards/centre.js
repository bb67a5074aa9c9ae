/** The middle of the card table: whose move it is, the d20, and how the round ended. */

import { h, range, spoken } from "../../lib/dom.js";
import { colourOf } from "../../lib/players.js";
import { betSlip, shortName } from "./bet.js";
import { tension } from "./narration.js";
import { d20 } from "./pieces.js";
import { outOfReach, roundInWords } from "./sentences.js";

/** @import { CardPosition } from "./narration.js" */

const SPARKS = 14;

/** Whether the round has come to its roll, or its end. @param {CardPosition["view"]} view */
export function isClimax({ stakes, ending }) {
  return Boolean(stakes || ending);
}

/**
 * The picture says it all, so the sentences are for screen readers alone.
 * @param {CardPosition} position
 * @param {{showsBet: boolean, onThrow?: () => void}} how
 */
export function centre(position, { showsBet, onThrow }) {
  const { view, players, fresh, event, rolling } = position;
  const { ending, stakes, steal } = view;
  const [headline, ...details] = roundInWords(position);
  const face = event?.faces?.[0] ?? null;
  const isStale = ending?.kind === "exact" && face !== null;
  const kind = isStale ? "miss" : ending?.kind;
  const hasDie = face !== null || Boolean(steal || (stakes && !ending));
  const look = ["die-spot", onThrow && "throwable", rolling && "rolling", face ? kind : "pending"];
  // The die can be tapped to roll it. Keyboard users have the Roll button instead.
  const die =
    hasDie &&
    h(
      "div",
      { class: look, "data-control": true, onclick: onThrow, vars: { tension: tension(position) } },
      fresh && face && kind !== "miss" && sparks(),
      d20(face, { tumble: Boolean(fresh && face) }),
    );
  const arrival = { key: headline, entrance: fresh && "fresh" };
  const gain =
    ending &&
    h(
      "p",
      { class: ["gain", colourOf(players, ending.seat)], "aria-hidden": true, ...arrival },
      h("bdi", { class: "one-line" }, shortName(players[ending.seat])),
      h("b", { dir: "ltr" }, `+${ending.points}`),
    );
  const isUnreachable = stakes && ending && face === null && event?.type === "rider";
  const aside = view.table.length ? isUnreachable && outOfReach(stakes) : details[0];
  return [
    h("h2", { class: kind && `moment ${kind}`, ...arrival }, headline),
    die,
    gain,
    aside && h("p", { class: "aside", "aria-hidden": true }, aside),
    spoken(details.filter(Boolean).join(" ")),
    showsBet && betSlip(position),
  ];
}

function sparks() {
  const each = range(1, SPARKS).map((at) => h("i", { vars: { turn: at / SPARKS } }));
  return h("span", { class: "sparks" }, each);
}
