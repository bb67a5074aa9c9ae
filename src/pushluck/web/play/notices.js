/** The strips above the board: trouble, a tip during a first game, and what a friend waits for. */

import { reporting } from "../lib/api.js";
import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { notInRematch } from "../lib/players.js";
import { settings } from "../lib/settings.js";
import { recall, remember } from "../lib/storage.js";
import { t, tn } from "../lib/words.js";
import { awaitedFriend, nudge } from "./nudge.js";
import { tapsOf, UNDO } from "./outbox.js";

/** @import { Session } from "./session.js" */

/** The pauses after so many failed connections come to about twenty seconds. */
const LONG_OUTAGE_DROPS = 7;

/** Returns their view. @param {Session} session */
export function createNotices(session) {
  const learnt = `learnt.${session.now.room.game}`;
  let isDismissed = false;
  const noteLearnt = () => session.now.seated && remember(learnt, true);
  session.addEventListener("change", () => session.now.finished && noteLearnt());

  function tip() {
    const { room, finished, position } = session.now;
    const { tips } = settings();
    const isWanted = tips === "always" || (tips === "first" && !recall(learnt, false));
    if (!isWanted || isDismissed || finished || room.waiting) return null;
    const dismiss = () => {
      isDismissed = true;
      noteLearnt();
    };
    return h(
      "div",
      { class: "tip note row", role: "note", "aria-label": t("Tip") },
      icon("bulb"),
      h("p", { class: "grow" }, session.ui.tipFor(position, room.mode === "table")),
      iconButton("close", t("Hide tips"), dismiss),
    );
  }

  return () => {
    const sentence = notice(session);
    const { solving } = session.now.room;
    const value = solving?.total ? solving.done / solving.total : null;
    const bar = solving && h("progress", { "aria-label": sentence, value });
    return [
      h(
        "div",
        { class: "notice note row centred", role: "status" },
        sentence && [h("p", {}, sentence), bar],
      ),
      !sentence && tip(),
      friendStrip(friendNotice(session)),
    ];
  };
}

/** @param {import("../lib/dom.js").Child} content */
export function friendStrip(content) {
  return h(
    "div",
    { class: "friend-notice note row end", "aria-live": "polite", hidden: !content },
    content,
  );
}

/** @param {Session} session */
function notice({ table: { online, drops, outbox, wentBack }, now: { room, seated } }) {
  const { moves, delay } = outbox;
  if (drops >= LONG_OUTAGE_DROPS && !room.over)
    return moves.length
      ? t("The server cannot be reached. Not yet saved: {taps}.", { taps: tapsOf(moves) })
      : t("The server cannot be reached. This page keeps trying.");
  if (delay === "failing" || (delay && room.mode === "table"))
    return moves.at(-1) === UNDO
      ? t("Still taking that back. Wait for it before you go on.")
      : t("Still saving: {taps}. No need to tap again.", { taps: tapsOf(moves) });
  if (!online && !room.over) return t("Connection lost. Reconnecting…");
  if (wentBack)
    return t("The server has gone back to an earlier copy of this game. Play on from here.");
  if (room.trouble) return room.trouble;
  if (room.solving)
    return room.solving.ahead
      ? tn(
          "The bot is waiting for {count} other game to be worked out.",
          "The bot is waiting for {count} other games to be worked out.",
          room.solving.ahead,
        )
      : t("The bot is working out these house rules.");
  if (seated) return "";
  return room.waiting && !room.over
    ? t("You can only watch from this address. To play, ask for the invitation.")
    : t("You are watching this game.");
}

/** @param {Session} session @param {number} seat */
function seatRequest(session, seat) {
  const { room, players } = session.now;
  const who = players[seat];
  const decline = button(t("No"), () => session.admit(seat, false));
  if (room.connected[seat])
    return [
      h("p", {}, t("Someone asks to come back as {who}, who is here already.", { who })),
      decline,
    ];
  const redeals = session.ui.hands && !room.over;
  return [
    h(
      "p",
      {},
      redeals
        ? t("Someone asks to come back as {who}. The round is then dealt again.", { who })
        : t("Someone asks to come back as {who}, on another device.", { who }),
    ),
    decline,
    button(t("Let in"), () => session.admit(seat, true), {
      look: "primary",
    }),
  ];
}

/** @param {Session} session */
function friendNotice(session) {
  const { mode, seat, over, absent, hints_asked_by } = session.now.room;
  const asked = session.now.room.asking?.indexOf(true) ?? -1;
  if (session.now.seated && asked >= 0) return seatRequest(session, asked);
  if (mode !== "friend" || seat === null || over || absent.length > 2) return null;
  const friend = session.now.players[1 - seat];
  const nudger = button(t("Nudge"), () => reporting(() => nudge(session)));
  if (absent[1 - seat]) return [h("p", { class: "waiting" }, notInRematch([friend])), nudger];
  if (hints_asked_by !== 1 - seat) {
    const isAway = session.table.online && awaitedFriend(session)?.connected === false;
    return isAway && [h("p", {}, t("Waiting for {friend}, who is away.", { friend })), nudger];
  }
  return [
    h("p", {}, t("{friend} asks for hints, for both of you.", { friend })),
    button(t("No"), () => session.agreeToHints(false)),
    button(t("Allow"), () => session.agreeToHints(true), {
      look: "primary",
    }),
  ];
}
