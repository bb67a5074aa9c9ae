/** What the coach says of the move on show. */

import { toast } from "../../lib/announce.js";
import { explain } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { text as coach } from "../../text/coach.js";
import { text } from "../../text/coach-review.js";
import { named } from "../../text/grammar.js";
import { hintPanel } from "../hint.js";
import { offerToPlayOn } from "./play-on.js";
import { tryAgain } from "./try-again.js";

/** @import { BoardKit } from "../../boards/boards.js" */
/** @import { Moment } from "../types.js" */
/** @import { Study } from "./study.js" */

const LUCK_WORTH_TELLING = 0.0005;

/** @param {Study} study @param {BoardKit} kit */
export function createComment(study, kit) {
  const words = h("div", { class: "comment-words", "aria-live": "polite", tabindex: -1 });
  const playOn = button(text.playOn, () => offerToPlayOn(study));
  study.addEventListener("step", () => {
    const { moment } = study;
    const hadFocus = words.contains(document.activeElement);
    const heading = h("h2", {}, whatHappened(study, moment));
    fill(words, heading, moment ? remarks(study, kit, moment) : h("p", {}, text.openingHow));
    if (hadFocus) words.focus({ preventScroll: true });
    const { covered, room } = study.review;
    playOn.hidden = covered || (room.over && study.at === study.last);
  });
  return h("div", { class: "comment panel" }, words, playOn);
}

/** @param {Study} study @param {Moment} [moment] */
export function whatHappened({ players }, moment) {
  if (!moment) return text.opening;
  const who = moment.seat === null ? "" : `${named(players[moment.seat])}: `;
  return `${moment.number}. ${who}${text.happened(moment)}`;
}

/** @param {Moment} moment */
export function gradeOf({ grade, loss, unjudged }) {
  if (!grade) return unjudged ? text.unjudged : "";
  return loss ? `${coach.grades[grade]}: ${text.gaveUp(loss)}` : coach.grades[grade];
}

/** @param {Study} study @param {BoardKit} kit @param {Moment} moment */
function remarks(study, kit, moment) {
  const { grade, hint, hand, seat, move } = moment;
  const mover = study.players[seat ?? 0];
  const lead = mover.you ? "" : text.adviceTo(mover);
  const verdict = h("p", { class: ["grade", grade] }, gradeOf(moment));
  return [
    gradeOf(moment) && verdict,
    moment.unjudged && h("p", {}, study.review.covered ? text.coveredWhy : text.unjudgedWhy),
    luck(study, moment),
    hand && seat !== study.review.side && h("p", {}, text.held(mover, hand)),
    hint && hintPanel(hint, { tags: { [move]: coach.played }, lead }),
    grade && !hint && answerButtons(study, kit, moment),
  ];
}

/** @param {Study} study @param {Moment} moment */
function luck({ players, review }, moment) {
  if (Math.abs(moment.luck) < LUCK_WORTH_TELLING) return null;
  const seat = moment.luck > 0 ? 0 : 1;
  const isLuckiest = review.luckiest[seat] === moment.number;
  return h(
    "p",
    {},
    text.luckFor(players[seat], Math.abs(moment.luck)),
    isLuckiest && h("b", {}, ` ${text.luckiestOf(players[seat])}`),
  );
}

/** @param {Study} study @param {BoardKit} kit @param {Moment} moment */
function answerButtons(study, kit, moment) {
  const giveUp = () => study.reveal(moment).catch((error) => toast(explain(error)));
  const tryIt = button(text.tryAgain, () => tryAgain(study, kit, moment), { look: "primary" });
  return h(
    "div",
    { class: "actions" },
    moment.seat === study.review.side && tryIt,
    button(coach.puzzle.giveUp, giveUp),
  );
}
