/** A new game against a bot, from the position on show. */

import { catalogEntry } from "../../games/games.js";
import { reporting } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { navigate } from "../../lib/router.js";
import { createRoom } from "../../lib/seats.js";
import { t } from "../../lib/words.js";
import { botChoice } from "../../play/ladder.js";
import { isFlagged } from "./replay.js";

/** How many moves the new game keeps. It stops short of the player's costly move on show.
 * @param {import("./replay.js").Replay} replay */
export function startOfPlayOn({ review, moment, at }) {
  return moment && moment.seat === review.side && isFlagged(moment) ? at - 1 : at;
}

/** @param {import("./replay.js").Replay} replay */
export function offerToPlayOn(replay) {
  const [{ review, players }, at] = [replay, startOfPlayOn(replay)];
  const { side, headers, moves } = review;
  const bot = botChoice(review.room, review.room.players[1 - side]);

  async function start() {
    const lines = moves.slice(0, at).map(({ line }) => line);
    const [first, second] = side ? [bot.chosen(), "human"] : ["human", bot.chosen()];
    const { default_names: unnamed } = await catalogEntry(review.room.game);
    const names = [0, 1].map((seat) => seat === side && players[seat].bot && unnamed[seat]);
    const body = { first, second, names: names.map((name) => name || null) };
    const record = headers + lines.join("\n");
    const { id } = await createRoom({ ...body, record }, { playedOn: true });
    dialog.close();
    navigate(`room/${id}`);
  }

  const dialog = openDialog(
    t("Play on from here"),
    h(
      "p",
      {},
      players[side].you
        ? t("A new game begins at this position, with a bot against you. This game stays as it is.")
        : t(
            "A new game begins at this position, with a bot against {who}. This game stays as it is.",
            { who: players[side] },
          ),
    ),
    at < replay.at &&
      h("p", {}, t("You start just before this move, so that you can choose again.")),
    bot.element,
    button(t("Start the game"), () => reporting(start), { look: "primary" }),
  );
}
