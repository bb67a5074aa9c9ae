/** "Are the dice rigged?" The player's rolls beside the bots', and beside what chance would give. */

import { GAMES } from "../../games/games.js";
import { dataTable, h } from "../../lib/dom.js";
import { figure, percent } from "../../lib/format.js";
import { t } from "../../lib/words.js";

/** @import { Gap, Rolls } from "../../payloads.js" */

/** The player's, then the bots'. Dice that were thrown at a real table are not the app's.
 * @param {import("./games.js").Result[]} results @returns {Rolls[]} */
export function rollsOf(results) {
  const rolled = results.filter(({ room }) => room.mode !== "table");
  const bots = rolled.filter(({ room, seat }) => !room.people[1 - seat]);
  return [rolled.map(({ grading }) => grading), bots.map(({ rivals }) => rivals)].map(
    (gradings) => {
      /** @param {keyof Rolls} key */
      const sum = (key) => gradings.reduce((total, each) => total + (each?.rolls?.[key] ?? 0), 0);
      return {
        rolls: sum("rolls"),
        count: sum("count"),
        mean: sum("mean"),
        variance: sum("variance"),
      };
    },
  );
}

/** @param {Rolls[]} both @param {Gap | null} gap @param {string} game */
export function fairnessPanel(both, gap, game) {
  const title = t("Are the dice fair?");
  const rows = both.flatMap(({ rolls, count, mean }, at) =>
    rolls
      ? [
          [
            at ? t("Bots") : t("You"),
            figure(rolls),
            figure(count),
            figure(Math.round(mean / 1e5) / 10),
          ],
        ]
      : [],
  );
  const head = [t("Who"), t("Rolls"), GAMES[game].counted, t("By chance")];
  return (
    rows.length > 0 &&
    h(
      "section",
      { class: "fairness panel stack tight" },
      h("h2", { class: "subheading" }, title),
      dataTable(title, head, rows),
      h("p", {}, verdict(both, gap)),
    )
  );
}

/** @param {Rolls[]} both @param {Gap | null} gap */
function verdict([, bots], gap) {
  if (!bots.rolls) return t("Play a bot, and its rolls will show beside yours.");
  if (!gap) return t("There are too few rolls to tell. Any gap so far could easily be chance.");
  const chance = percent(Math.max(0.001, gap.chance), gap.chance < 0.01 ? 1 : 0);
  return gap.is_unusual
    ? t(
        "This gap between you and the bots is unusual: with fair dice, only about {chance} of players see one as large. You all roll the same dice, so it should fade.",
        { chance },
      )
    : t(
        "Nothing unusual. With fair dice, about {chance} of players see as large a gap between themselves and the bots.",
        { chance },
      );
}
