/** Games of this browser's that can no longer be opened: saying so, and making them anew. */

import { GAMES } from "../games/games.js";
import { host } from "../host.js";
import { reporting } from "../lib/api.js";
import { button, iconButton, linkButton } from "../lib/controls.js";
import { keptRecord, keptSummaries } from "../lib/device-copies.js";
import { confirmAction } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { navigate, whileHere } from "../lib/router.js";
import { forgetGame, keepGame } from "../lib/seats.js";
import { recall, remember } from "../lib/storage.js";
import { t, tn } from "../lib/words.js";
import { remake } from "./copies.js";
import { gameTitle } from "./game-row.js";

/** @typedef {Record<"gone" | "unseated" | "damaged", string[]>} Lost Their ids, by what became of them. */

const SEEN = "losses seen";

/** Home's notice of lost games, until it is closed or My games has shown them.
 * @param {Lost} lost */
export function lossNotice(lost) {
  const seen = new Set(recall(SEEN, [""]));
  const sentences = sentencesOf(lost, (id) => !seen.has(id)).map(({ sentence }) => sentence);
  const close = iconButton("close", t("Close"), () => markSeen(lost));
  const words = h("p", { class: "grow" }, sentences.join(" "));
  const more = linkButton(t("See more"), "games", { look: "quiet link" });
  return (
    sentences.length > 0 && h("li", { class: "host-trouble loss note row" }, words, more, close)
  );
}

/** For My games. @param {Lost} lost @param {() => unknown} onForget */
export function lossPanels(lost, onForget) {
  return sentencesOf(lost).map(({ sentence, ids }) => {
    const copied = ids.filter((id) => lost.gone.includes(id) && keptRecord(id));
    const rows = copied.map((id) => {
      const room = keptSummaries()[id];
      const about = room && [h("b", {}, GAMES[room.game].title), " ", gameTitle(room)];
      return h(
        "div",
        { class: "row", key: id },
        h("p", { class: "grow" }, about),
        remakeButton(id),
      );
    });
    const forget = button(t("Remove from this list"), async () => {
      if (
        copied.length &&
        !(await confirmAction(
          t("Remove from this list"),
          t("This device’s copy goes too, and then nothing can be made anew from it."),
          t("Delete"),
        ))
      )
        return;
      for (const id of ids) forgetGame(id);
      return onForget();
    });
    return h(
      "div",
      { class: "lost-games panel stack" },
      h("p", { role: "status" }, sentence),
      rows.length > 0 &&
        h(
          "small",
          {},
          t("One of you can make it anew from their copy, and send the others its invitation."),
        ),
      rows,
      forget,
    );
  });
}

/** Null unless this device has the game's record. @param {string} id */
export function remakeButton(id) {
  const record = keptRecord(id);
  if (!record) return null;
  const makeAnew = async () => {
    const made = await whileHere(remake(record.text, []));
    keepGame(made);
    forgetGame(id);
    navigate(`room/${made.id}`);
  };
  return button(t("Make it anew"), () => reporting(makeAnew), { look: "primary" });
}

/** @param {Lost} lost @param {(id: string) => boolean} [isWanted] */
function sentencesOf({ gone, unseated, damaged }, isWanted = () => true) {
  /** @type {[string[], (count: number) => string][]} */
  const kinds = [
    [
      gone,
      (count) =>
        host.shares()
          ? tn(
              "The server no longer has {count} game of yours.",
              "The server no longer has {count} games of yours.",
              count,
            )
          : tn(
              "This browser no longer has {count} game of yours.",
              "This browser no longer has {count} games of yours.",
              count,
            ),
    ],
    [
      unseated,
      (count) =>
        tn(
          "Your seat in {count} game has gone to another device.",
          "Your seat in {count} games has gone to another device.",
          count,
        ),
    ],
    [
      damaged,
      (count) =>
        tn(
          "{count} game cannot be opened: the stored data is damaged.",
          "{count} games cannot be opened: the stored data is damaged.",
          count,
        ),
    ],
  ];
  return kinds.flatMap(([all, say]) => {
    const ids = all.filter(isWanted);
    return ids.length ? { ids, sentence: say(ids.length) } : [];
  });
}

/** @param {Lost} lost */
export function markSeen({ gone, unseated, damaged }) {
  remember(SEEN, [...new Set([...recall(SEEN, []), ...gone, ...unseated, ...damaged])]);
}
