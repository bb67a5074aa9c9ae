/** The result split into luck and mistakes, and the moments that mattered. */

import { button, choices } from "../../lib/controls.js";
import { h, redraw } from "../../lib/dom.js";
import { percent, signed } from "../../text/coach.js";
import { text } from "../../text/coach-review.js";
import { named } from "../../text/grammar.js";
import { mark } from "../hint.js";
import { tryAgain } from "./try-again.js";

/** @import { BoardKit } from "../../boards/boards.js" */
/** @import { Study } from "./study.js" */

/** @param {Study} study @param {BoardKit} kit @param {(side: string) => void} changeSide */
export function summary(study, kit, changeSide) {
  const { players, review } = study;
  const sides = { 0: named(players[0]), 1: named(players[1]) };
  const isAgainstBot = players.filter(({ bot }) => bot).length === 1;
  const costly = h("ul", { class: "key-moves" });
  study.addEventListener("step", () => {
    const answered = review.try_again[review.side].map((at) => !review.moves[at - 1].hint);
    redraw(costly, answered, () => costlyMoves(study, kit));
  });
  const wasJudged = review.moves.some(({ seat, grade }) => grade && seat === review.side);
  const nothing = h("p", { class: "soft" }, wasJudged ? text.flawless : text.nothingJudged);
  return h(
    "div",
    { class: "review-summary" },
    !isAgainstBot && choices(text.side, sides, String(review.side), changeSide),
    ledger(study),
    review.caveats.map((sentence) => h("p", { class: "caveat" }, sentence)),
    h("div", { class: "actions" }, luckyMoments(study)),
    !players[review.side].bot &&
      h(
        "div",
        {},
        h("h2", {}, text.costliest(players[review.side])),
        review.try_again[review.side].length ? costly : nothing,
      ),
  );
}

/** Each part has a bar, to the right if it helped and to the left if it hurt. @param {Study} study */
function ledger(study) {
  const { side, split, room } = study.review;
  /** @type {[string, number][]} */
  const parts = [
    [text.luck, split.luck],
    [text.mistakesOf(study.players[side]), split.own],
    [text.mistakesOf(study.players[1 - side]), split.others],
  ];
  const longest = Math.max(0.25, ...parts.map(([, change]) => Math.abs(change)));
  /** @param {string} label @param {string} figure @param {number} [change] */
  const row = (label, figure, change = 0) => {
    const look = ["swing", change < 0 ? "down" : "up"];
    const bar = h("span", { class: look, vars: { size: Math.abs(change) / longest } });
    const cell = h("div", {}, bar, h("span", {}, figure));
    return h("tr", {}, h("th", { scope: "row" }, label), h("td", {}, cell));
  };
  return h(
    "table",
    { class: "ledger" },
    h("caption", {}, text.split(study.players[side])),
    h(
      "tbody",
      {},
      row(text.start, percent(split.start)),
      parts.map(([label, change]) => row(label, signed(change), change)),
      row(room.over ? text.end : text.now, percent(split.end)),
    ),
  );
}

/** @param {Study} study */
function luckyMoments(study) {
  const { luckiest, side, moves } = study.review;
  return [side, 1 - side].map((seat) => {
    const at = luckiest[seat];
    if (at === null) return null;
    const luck = side ? -moves[at - 1].luck : moves[at - 1].luck;
    const words = h("span", {}, seat === side ? text.luckiest : text.unluckiest, " ");
    const star = mark("luck", { silent: true });
    const look = `lucky ${seat === side ? "" : "unlucky"}`;
    return button([star, words, h("small", {}, signed(luck))], () => study.jumpTo(at), { look });
  });
}

/** @param {Study} study @param {BoardKit} kit */
function costlyMoves(study, kit) {
  const { try_again: toTry, side, moves } = study.review;
  return toTry[side].map((at) => {
    const moment = moves[at - 1];
    const act = () => (moment.hint ? study.jumpTo(at) : tryAgain(study, kit, moment));
    const label = moment.hint ? text.seeAgain : text.tryAgain;
    const props = { look: moment.hint ? "" : "primary", "data-key": at };
    return h(
      "li",
      {},
      mark(moment.grade ?? ""),
      h("span", {}, text.move(at), " ", h("small", {}, text.gaveUp(moment.loss))),
      button(label, act, { ...props, "aria-label": `${label}: ${text.move(at)}` }),
    );
  });
}
