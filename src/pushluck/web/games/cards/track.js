/** The track from 1 to 20: the total, the doubling line, and the rolls that hit. */

import { h, range } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

export const FACES = range(1, 20);
const CELLS_A_LETTER = 0.48;

/** @param {import("./narration.js").CardPosition} position */
export function track({ view, rules, event }) {
  const { total } = view;
  const known = view.stakes?.need ?? view.steal?.need;
  const go = view.mover !== null && view.table.length > 1 ? view.go : null;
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
  const [totalWord, doubles, prize] = [
    t("Total"),
    t("×2 from {from}", { from: rules.double_at }),
    t("Bust prize"),
  ];
  /** Whether these words fit between the two lines. @param {string} words */
  const fits = (words) =>
    rules.bust_at - rules.double_at + 1 > words.length * CELLS_A_LETTER * 1.15;
  const doubling = h(
    "span",
    { class: ["track-line", !fits(doubles + prize) && "before"], vars: { at: rules.double_at } },
    h("span", {}, doubles),
  );
  const bustWords = fits(prize) ? prize : t("Bust");
  const bust = h("span", { class: "track-bust", vars: { at: rules.bust_at } }, bustWords);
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
    bracket("sure", surelyHits, end, t("Hits")),
    cells,
    doubling,
    bust,
  );
}
