/** The track from 1 to 20: the total, the line that matters now, and the rolls that hit a bet. */

import { h, range } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

export const FACES = range(1, 20);
const CELLS_A_LETTER = 0.48;

/** @param {import("./narration.js").CardPosition} position */
export function track({ view, rules, event }) {
  const { total } = view;
  const known = view.stakes?.need ?? view.steal?.need;
  const go = view.phase === "rider" ? view.go : null;
  const mayHit = known ?? go?.low.need ?? Infinity;
  const surelyHits = known ?? go?.high.need ?? Infinity;
  const cells = FACES.map((face) => {
    const look = [
      face <= total && face < mayHit && "reached",
      face >= mayHit && (face >= surelyHits ? "hits" : "may-hit"),
      face === event?.faces?.[0] && "rolled",
    ];
    return h("span", { class: ["track-cell", ...look], vars: { at: face } }, face);
  });
  const at = Math.min(total, FACES.length);
  const marker = h("span", { class: "track-total", vars: { at } }, total);
  /** @param {string} look @param {number} from @param {number} to @param {string} words */
  const bracket = (look, from, to, words) =>
    from > at &&
    from < to &&
    h(
      "span",
      { class: ["track-bracket", look], vars: { at: from, to } },
      to - from > words.length * CELLS_A_LETTER && words,
    );
  const end = FACES.length + 1;
  const totalWord = t("Total");
  const { double_at: double, bust_at: limit } = rules;
  const label = [
    t("The total is {total}. Hits pay double from {double}, and {limit} busts, for a prize.", {
      total,
      double,
      limit,
    }),
    mayHit < end ? t("No roll below {need} hits.", { need: mayHit }) : [],
  ]
    .flat()
    .join(" ");
  return h(
    "div",
    { class: "track", role: "img", "aria-label": label },
    at - 1 > totalWord.length * CELLS_A_LETTER &&
      h("span", { class: "track-word", vars: { at } }, totalWord),
    total > 0 && marker,
    bracket("unsure", mayHit, Math.min(surelyHits, end), t("Rider decides")),
    bracket("sure", surelyHits, end, known ? t("Hits") : ""),
    cells,
    landmark(view, rules),
  );
}

/** The bust once a card can reach it, or else the doubling line until it is crossed.
 * @param {import("../../payloads.js").CardsView} view @param {import("../game.js").Rules} rules */
function landmark(view, { double_at: from, bust_at: limit }) {
  if (canBust(view))
    return h("span", { class: "track-bust", vars: { at: limit } }, t("Bust prize"));
  if (view.phase !== "play" || view.doubled || from >= limit) return null;
  const look = ["track-line", from > FACES.length / 2 && "before"];
  return h(
    "span",
    { class: look, vars: { at: from } },
    h("span", {}, t("×2 from {from}", { from })),
  );
}

/** Whether the viewer can play a card that busts. @param {import("../../payloads.js").CardsView} view */
export function canBust({ offers }) {
  return Object.values(offers).some((offer) => "ending" in offer && offer.ending);
}
