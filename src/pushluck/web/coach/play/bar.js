/** The strip above the board: the meter and the hint button. */

import { explain } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h, useStyles } from "../../lib/dom.js";
import { redraw } from "../../lib/draw.js";
import { percent } from "../../lib/format.js";
import { colourOf } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { COACH_STYLES } from "../hint.js";
import { Adviser } from "./adviser.js";
import { openCoach, openHint } from "./dialogs.js";
import { isAnyOn, switches } from "./switches.js";
import { tutorAllows } from "./tutor.js";

/** @import { Advice } from "../../payloads.js" */
/** @import { Session } from "../../play/session.js" */

/** @param {Session} session @param {AbortSignal} signal */
export async function startCoach(session, signal) {
  await useStyles([COACH_STYLES]);
  const adviser = new Adviser(session, signal);
  /** The advice on the meter, until newer advice comes. @type {Advice | null} */
  let latest = null;
  let problem = "";
  const isOn = () =>
    isAnyOn() && adviser.canHelp && !session.now.finished && !session.now.room.waiting;

  async function follow() {
    const { hints, meter: wantsMeter, tutor } = switches();
    // The next player must not see a chance that came from the last one's hand.
    if (adviser.isCovered || !wantsMeter) forgetAdvice();
    // A round is solved while the player thinks, so that its first hint is ready.
    const wantsAdvice = wantsMeter || adviser.isWaiting || ((tutor || hints) && adviser.canHint);
    if (!isOn() || !wantsAdvice || adviser.isCovered) return;
    const { seq } = session.now.shown;
    try {
      const advice = await adviser.advice();
      if (session.now.shown.seq === seq && !adviser.isCovered) [latest, problem] = [advice, ""];
    } catch (error) {
      problem = explain(error);
    }
    redraw();
  }

  function forgetAdvice() {
    const wasShown = Boolean(problem);
    [latest, problem] = [null, ""];
    if (wasShown) redraw();
  }

  function news() {
    if (adviser.isWaiting) return adviser.wait.view();
    if (problem) return problem;
    if (!switches().meter)
      return switches().tutor
        ? t("The tutor is watching.")
        : t("The coach knows only what you can see.");
    return adviser.isCovered
      ? t("The meter is hidden with the cards.")
      : latest && meter(session, latest);
  }

  function bar() {
    const hint = button(t("Hint"), () => adviser.canHint && openHint(session, adviser), {
      look: "flat",
      "aria-keyshortcuts": "H",
      "aria-disabled": !adviser.canHint,
      hidden: !switches().hints,
    });
    return isOn() && [h("div", { class: "coach-news grow" }, news()), hint];
  }

  session.allows = (move, leaving) => tutorAllows(session, adviser, move, leaving);
  session.addEventListener("change", follow);
  addEventListener("settingschange", follow, { signal });
  follow();
  return { bar, open: () => openCoach(session, adviser) };
}

/** With no hands and both players here, it shows the first's chance, so that it does not flip.
 * @param {Session} session @param {Advice} advice */
function meter({ ui, now: { tokens, players } }, { seat, chance, chance_against: againstBot }) {
  const side = !ui.hands && tokens.every(Boolean) ? 0 : seat;
  const sides = side === seat ? (againstBot ?? chance) : 1 - (againstBot ?? chance);
  return h(
    "div",
    { class: "coach-meter row spread" },
    h(
      "span",
      {},
      players[side].you ? t("Your winning chance") : t("{who} to win", { who: players[side] }),
    ),
    h("b", {}, percent(sides, 0)),
    h("span", { class: ["chance-bar", colourOf(players, side)], vars: { chance: sides } }),
  );
}
