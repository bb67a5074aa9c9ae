/** The dice game in words and sounds. */

import { standing, whoseTurn } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { leaders } from "../plates.js";

/** @import { DiceEvent, DiceView } from "../../payloads.js" */
/** @typedef {import("../game.js").Position<DiceView, DiceEvent>} DicePosition */

/** Whoever has just left a game that goes on. @param {DicePosition} position */
function leaverOf({ view: { turn, out }, players, event }) {
  const leaver = players[out.at(-1) ?? -1];
  const walkedOut = event?.type === "resign" || (turn?.points === 0 && !turn.bust);
  return players.length > 2 && walkedOut && leaver && !leaver.missing ? leaver : null;
}

/** Whether the dice and the scrap already show what `lastMoveInWords` says.
 * @param {DicePosition} position */
export function isPictured(position) {
  return Boolean(position.view.turn) && !leaverOf(position);
}

/** What is on the scrap, or was when the last turn ended. @param {DiceView} view */
export function scrapPoints({ turn, scrap }) {
  return turn?.sums.reduce((total, sum) => total + sum, 0) ?? scrap;
}

/** How much these points matter, from 0 to 1. It reaches 1 at half the target, or at 50.
 * @param {number} points @param {DicePosition["rules"]} rules */
export function heatOf(points, rules) {
  return Math.min(1, (2 * points) / Math.min(rules.target, 100));
}

/** A small scrap gets no suspense, except in a last turn. @param {DicePosition} position */
export function tension({ view, rules }) {
  const heat = heatOf(view.scrap, rules);
  if (view.to_beat !== null) return Math.max(0.4, heat * 0.6);
  return heat < 0.3 ? 0 : heat * 0.5;
}

/** @param {DicePosition} position @param {number} seat @returns {import("../../lib/portraits.js").Mood} */
export function moodOf({ view, rules }, seat) {
  const { turn } = view;
  if (!turn || turn.points === null)
    return view.to_beat !== null || heatOf(view.scrap, rules) >= 0.4 ? "tense" : "calm";
  if (turn.seat === seat) return turn.bust ? "dismayed" : "pleased";
  return turn.bust ? "gracious" : "calm";
}

/** @param {DicePosition} position */
export function lastMoveInWords(position) {
  const { view, players, rules } = position;
  const [{ turn }, leaver] = [view, leaverOf(position)];
  if (leaver)
    return leaver.you
      ? t("You are out of this game.")
      : t("{who} is out of this game.", { who: leaver });
  if (!turn) return view.mover === null ? "" : opening(players[view.mover], rules.target);
  const [who, faces, scrap] = [players[turn.seat], turn.last_roll, scrapPoints(view)];
  if (turn.bust) return busted(who, faces, scrap, rules);
  if (turn.points === null)
    return who.you
      ? t("You roll {faces}: {scrap} on the scrap.", { faces, scrap })
      : t("{who} rolls {faces}: {scrap} on the scrap.", { who, faces, scrap });
  const bank = { who, points: turn.points, score: turn.score };
  return who.you
    ? t("You bank {points}, which makes {score}.", bank)
    : t("{who} banks {points}, which makes {score}.", bank);
}

/** @param {DicePosition["players"][number]} who @param {number} target */
function opening(who, target) {
  return who.you
    ? t("You start. It’s a race to {target}.", { target })
    : t("{who} starts. It’s a race to {target}.", { who, target });
}

/** @param {DicePosition} position */
export function whoLeads({ view, players, rules }) {
  const ahead = view.mover === null ? [] : leaders(view);
  if (!ahead.length) return "";
  const who = players[ahead[0]];
  const lead = { who, score: view.scores[ahead[0]], target: rules.target };
  if (ahead.length > 1) return t("Shared lead: {score} of {target}", lead);
  return who.you
    ? t("You lead: {score} of {target}", lead)
    : t("{who} leads: {score} of {target}", lead);
}

/** @param {DicePosition["players"][number]} who @param {number[]} faces @param {number} lost @param {DicePosition["rules"]} rules */
function busted(who, faces, lost, { bust }) {
  const roll = { who, faces };
  const loss = lost ? t("{lost} wiped out.", { lost }) : t("No points.");
  if (faces.length === 1)
    return `${who.you ? t("You roll {faces}!", roll) : t("{who} rolls {faces}!", roll)} ${loss}`;
  if (bust === "ones")
    return `${who.you ? t("You roll {faces}: a 1!", roll) : t("{who} rolls {faces}: a 1!", roll)} ${loss}`;
  return `${who.you ? t("You roll {faces}: a double!", roll) : t("{who} rolls {faces}: a double!", roll)} ${loss}`;
}

/** What is special about the turn in play, if anything. @param {DicePosition} position */
export function warning({ view }) {
  if (view.to_beat !== null) return t("Last turn: beat {score}", { score: view.to_beat });
  return view.playoff ? t("Playoff round") : "";
}

/** @param {DicePosition} position */
export function tell(position) {
  const { view, players } = position;
  if (view.scrap || view.mover === null) return lastMoveInWords(position);
  const next = [whoseTurn(players[view.mover]), warning(position)].filter(Boolean).join(". ");
  return `${lastMoveInWords(position)} ${standing(players, view.scores)}. ${next}.`;
}

/** @param {DicePosition} position @returns {import("../../lib/sound.js").Sound} */
export function soundOf({ view, rules, event }) {
  const size = heatOf(scrapPoints(view), rules);
  if (event?.type === "stop") return ["gain", size];
  return [view.turn?.bust ? "loss" : "roll", size];
}

/** @param {DicePosition} position @param {boolean} atTable */
export function tipFor({ view, players, rules }, atTable) {
  if (view.to_beat !== null)
    return view.to_come.length
      ? t("The last round. Get well ahead, since others still have a turn.")
      : t("One last reply. To win, get ahead and then stop.");
  if (view.playoff) return t("Level scores, so play goes on. Whoever leads after a round wins.");
  if (view.turn?.bust) return t("Only the scrap is lost. Points on the score sheet are safe.");
  if (view.mover !== null && !players[view.mover].you && players.some(({ you }) => you)) {
    return t("Now {who} takes the same risk.", { who: players[view.mover] });
  }
  if (view.scrap)
    return rules.bust === "ones"
      ? t("Stop to keep it, or roll for more. But a 1 wipes it!")
      : t("Stop to keep it, or roll for more. But a double wipes it!");
  return atTable
    ? t("Roll your real dice, then tap what each one shows.")
    : t("Race to {target} points. Tap Roll, and it goes on the scrap sheet.", {
        target: rules.target,
      });
}
