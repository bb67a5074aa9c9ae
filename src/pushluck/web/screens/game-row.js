/** One game in a list: who plays, and where it stands. */

import { GAMES } from "../games/games.js";
import { linkButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { when } from "../lib/format.js";
import { awaitsMe } from "../lib/my-games.js";
import { headStartOf, notInRematch, playersOf, rematchAsker, whoseTurn } from "../lib/players.js";
import { said, t } from "../lib/words.js";

/** @import { Summary } from "../payloads.js" */

const MODES = {
  bot: t("against a bot"),
  screen: t("on one screen"),
  friend: t("with a friend"),
  table: t("at a real table"),
};

/** Who played it, and when. @param {Pick<Summary, "names" | "labels" | "updated">} room */
export function gameTitle({ names, labels = names, updated }) {
  return `${said(labels)}, ${when(updated)}`;
}

/** @param {Summary} room @param {import("../lib/dom.js").Child[]} actions Shown after its link. */
export function gameRow(room, ...actions) {
  const players = playersOf(room);
  const scores = players.map(
    ({ name, missing }, seat) =>
      !missing &&
      h("span", {}, h("bdi", { class: "one-line" }, name), " ", h("b", {}, room.scores[seat])),
  );
  const words = h(
    "div",
    { class: "game-row-words grow column" },
    h("p", { class: "game-row-scores row" }, scores),
    h(
      "small",
      {},
      h("b", {}, state(room)),
      ` · ${said(GAMES[room.game].title)}, ${MODES[room.mode]}`,
    ),
    h("small", { class: "game-row-when" }, when(room.updated)),
  );
  const label = room.over ? t("Open") : awaitsMe(room) ? t("Join the rematch") : t("Resume");
  const open = linkButton(label, `room/${room.id}`, { look: awaitsMe(room) ? "primary" : "" });
  const review =
    room.over &&
    players.length === 2 &&
    room.solvable &&
    linkButton(t("Review"), `review/${room.id}`);
  const picture = h("span", { "aria-hidden": true }, GAMES[room.game].emblem());
  return h(
    "li",
    { class: "game-row panel flat row end", key: room.id },
    picture,
    words,
    h("div", { class: "row" }, open, review, ...actions),
  );
}

/** @param {Summary} room */
function state(room) {
  const players = playersOf(room);
  const returning = players.find((_, seat) => room.asking?.[seat] && seat !== room.seat);
  if (returning) return t("{who} asks for their seat back", { who: returning });
  if (room.over) {
    if (room.winner === null) return t("Drawn");
    const winner = players[room.winner];
    const result = winner.you ? t("You won") : t("{winner} won", { winner });
    return headStartOf(room, room.winner) ? t("{result} (head start)", { result }) : result;
  }
  if (room.waiting) return t("Waiting for a friend");
  const asker = awaitsMe(room) && rematchAsker(room);
  if (asker) return t("{friend} wants a rematch", { friend: asker });
  const late = players.filter((_, seat) => room.absent[seat]);
  if (late.length) return notInRematch(late);
  return room.mover === null ? t("Time to deal") : whoseTurn(players[room.mover]);
}
