/** What the coach says of the move on show. */

import { reporting } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { labelled, signed } from "../../lib/format.js";
import { t } from "../../lib/words.js";
import { GRADES, hintPanel, lossOf } from "../hint.js";
import { offerToPlayOn, startOfPlayOn } from "./play-on.js";
import { tryAgain } from "./try-again.js";

/** @import { ReviewMove } from "../../payloads.js" */
/** @import { Replay } from "./replay.js" */

const LUCK_WORTH_TELLING = 0.0005;

/** @param {Replay} replay */
export function comment(replay) {
  const { moment, review } = replay;
  const words = h(
    "div",
    {
      class: "comment-words stack tight",
      "aria-live": "polite",
      "aria-atomic": true,
      tabindex: -1,
    },
    h("h2", {}, whatHappened(replay, moment)),
    moment
      ? remarks(replay, moment)
      : h("p", {}, t("Step through with the buttons or the arrow keys, or tap the graph.")),
  );
  const isAtEnd = review.room.over && startOfPlayOn(replay) === replay.last;
  const playOn =
    !review.covered && !isAtEnd && button(t("Play on from here"), () => offerToPlayOn(replay));
  return h("div", { class: "comment panel flat stack tight" }, words, playOn);
}

/** @param {Replay} replay @param {ReviewMove} [moment] */
export function whatHappened({ players }, moment) {
  if (!moment) return t("The start");
  const who = moment.seat === null ? "" : labelled(players[moment.seat], "");
  return `${moment.number}. ${who}${moment.name}`;
}

/** @param {ReviewMove} moment */
export function gradeOf(moment) {
  const { grade, loss, unjudged, for_bot: isForBot } = moment;
  if (isForBot) return t("Best against this bot");
  if (!grade) return unjudged ? t("Not judged") : "";
  return loss
    ? t("{grade}: gave up {loss}", { grade: GRADES[grade], loss: lossOf(moment) })
    : GRADES[grade];
}

/** @param {Replay} replay @param {ReviewMove} moment */
function remarks(replay, moment) {
  const { grade, hint, hand, seat, move } = moment;
  const mover = replay.players[seat ?? 0];
  const lead = mover.you ? "" : t("To {who}:", { who: mover });
  const verdict = h("p", { class: ["grade", grade] }, gradeOf(moment));
  return [
    gradeOf(moment) && verdict,
    moment.unjudged &&
      h(
        "p",
        {},
        replay.review.covered
          ? t("Both players can see this screen, so hands stay hidden until the game is over.")
          : t("The hand that it came from was never shown."),
      ),
    luck(replay, moment),
    moment.remark && h("p", {}, moment.remark),
    hand && seat !== replay.review.side && h("p", {}, replay.ui.hands?.held(mover, hand)),
    hint && hintPanel(hint, { tags: { [move]: t("played") }, lead }),
    grade && !hint && answerButtons(replay, moment),
  ];
}

/** @param {Replay} replay @param {ReviewMove} moment */
function luck({ players, review }, moment) {
  if (Math.abs(moment.luck) < LUCK_WORTH_TELLING) return null;
  const seat = moment.luck > 0 ? 0 : 1;
  const [who, luck] = [players[seat], signed(Math.abs(moment.luck))];
  const size = who.you
    ? t("Luck: {luck} for you.", { luck })
    : t("Luck: {luck} for {who}.", { luck, who });
  const most = who.you ? t("Your luckiest moment.") : t("{who}’s luckiest moment.", { who });
  return h("p", {}, size, review.luckiest[seat] === moment.number && h("b", {}, ` ${most}`));
}

/** @param {Replay} replay @param {ReviewMove} moment */
function answerButtons(replay, moment) {
  const giveUp = () => reporting(() => replay.reveal(moment));
  const tryIt = button(t("Try again"), () => tryAgain(replay, moment), { look: "primary" });
  return h(
    "div",
    { class: "actions" },
    moment.seat === replay.review.side && tryIt,
    button(t("Show the answer"), giveUp),
  );
}
