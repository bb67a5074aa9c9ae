/** The dice game in words and sounds. */

import { whoseTurn } from "../../text/grammar.js";
import { text as play } from "../../text/play.js";
import { leaders } from "../plates.js";
import { text } from "./text.js";

/** @import { DiceEvent, DiceView } from "../../payloads.js" */
/** @typedef {import("../game.js").Position<DiceView, DiceEvent>} DicePosition */

/** The latest roll or stop. @param {DicePosition} position */
export function latest({ view, players, rules, event }) {
  const { turn } = view;
  const leaver = players[view.out.at(-1) ?? -1];
  const walkedOut = event?.type === "resign" || (turn?.points === 0 && !turn.bust);
  if (players.length > 2 && walkedOut && leaver && !leaver.missing) return text.isOut(leaver);
  if (!turn) return view.mover === null ? "" : text.opening(players[view.mover], rules.target);
  const who = players[turn.seat];
  const gathered = turn.sums.reduce((total, sum) => total + sum, 0);
  if (turn.bust) return text.busted(who, turn.last_roll, gathered, rules);
  if (turn.points === null) return text.rolled(who, turn.last_roll, gathered);
  return text.banked(who, turn.points, turn.score);
}

/** @param {DicePosition} position */
export function whoLeads({ view, players, rules }) {
  const ahead = view.mover === null ? [] : leaders(view);
  if (!ahead.length) return "";
  const who = ahead.map((seat) => players[seat]);
  return text.leads(who, view.scores[ahead[0]], rules.target);
}

/** What is special about the turn in play, if anything. @param {DicePosition} position */
export function warning({ view }) {
  if (view.to_beat !== null) return text.lastTurn(view.to_beat);
  return view.playoff ? text.playoff : "";
}

/** @param {DicePosition} position */
export function tell(position) {
  const { view, players } = position;
  if (view.scrap || view.mover === null) return latest(position);
  const next = [whoseTurn(players[view.mover]), warning(position)].filter(Boolean).join(". ");
  return `${latest(position)} ${play.standing(players, view.scores)} ${next}.`;
}

/** @param {DicePosition} position @returns {import("../../lib/sound.js").SoundName} */
export function soundOf({ view, event }) {
  if (event?.type === "stop") return "gain";
  return view.turn?.bust ? "loss" : "roll";
}

/** @param {DicePosition} position @param {boolean} atTable */
export function tipFor({ view, players, rules }, atTable) {
  if (view.to_beat !== null) return view.to_come.length ? text.tips.lastRound : text.tips.lastTurn;
  if (view.playoff) return text.tips.playoff;
  if (view.turn?.bust) return text.tips.busted;
  if (view.mover !== null && !players[view.mover].you && players.some(({ you }) => you)) {
    return text.tips.watching(players[view.mover]);
  }
  if (view.scrap) return text.tips.choosing(rules);
  return atTable ? text.tips.atTable : text.tips.opening(rules);
}
