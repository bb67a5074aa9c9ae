/** The way back to the contest from a game against one of its strategies. */

import { linkButton } from "../../lib/controls.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";

/**
 * Null for any other game. Only a strategy is a bot with numbers, such as "hold:20".
 * @param {{players: string[]}} room
 */
export function linkToStrategies({ players }) {
  if (!players.some((player) => player.includes(":"))) return null;
  return linkButton([icon("back"), t("Strategies")], "learn/strategies", { look: "quiet" });
}
