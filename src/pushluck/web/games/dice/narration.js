/** The dice game in words and sounds. */

import { whoseTurn } from "../../text/grammar.js";
import { text as play } from "../../text/play.js";
import { text } from "./text.js";

/** @import { DiceEvent, DiceView } from "../../payloads.js" */
/** @typedef {import("../game.js").Position<DiceView, DiceEvent>} DicePosition */

/** The latest roll or stop. @param {DicePosition} position */
export function latest({ view, players, rules }) {
  const { turn } = view;
  if (!turn) return view.mover === null ? "" : text.opening(players[view.mover], rules.target);
  const who = players[turn.seat];
  const gathered = turn.sums.reduce((total, sum) => total + sum, 0);
  if (turn.bust) return text.busted(who, turn.last_roll, gathered, rules);
  if (turn.points === null) return text.rolled(who, turn.last_roll, gathered);
  return text.banked(who, turn.points, turn.score);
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
  if (view.to_beat !== null) return text.tips.lastTurn;
  if (view.playoff) return text.tips.playoff;
  if (view.turn?.bust) return text.tips.busted;
  if (view.mover !== null && players[1 - view.mover].you) {
    return text.tips.watching(players[view.mover]);
  }
  if (view.scrap) return text.tips.choosing(rules);
  return atTable ? text.tips.atTable : text.tips.opening(rules);
}
