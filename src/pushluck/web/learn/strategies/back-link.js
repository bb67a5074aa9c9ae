/** The way back to the contest from a game against one of its strategies. */

import { linkButton } from "../../lib/controls.js";
import { icon } from "../../lib/icons.js";
import { text } from "../../text/learn.js";

/**
 * Null for any other game. It goes by the bot's name, which a rematch keeps.
 * @param {{names: string[], players: string[]}} room
 */
export function linkToStrategies({ names, players }) {
  const seat = names.indexOf(text.yourStrategy);
  if (seat < 0 || ["human", "friend"].includes(players[seat])) return null;
  return linkButton([icon("back"), text.parts.strategies], "learn/strategies", { look: "quiet" });
}
