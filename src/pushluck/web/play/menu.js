/** Everything about a game that is not a move. */

import { host } from "../host.js";
import { reporting } from "../lib/api.js";
import { button, toggle } from "../lib/controls.js";
import { confirmAction, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { openSettings } from "../lib/page.js";
import { navigate, whileHere } from "../lib/router.js";
import { saveRecord } from "../lib/seats.js";
import { t } from "../lib/words.js";
import { alertSwitch } from "./alerts.js";
import { wereHintsRefused } from "./display.js";
import { invitationBox } from "./lobby.js";
import { awaitedFriend, nudge } from "./nudge.js";
import { inviteTo, shareBox } from "./share.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function openMenu(session) {
  const dialog = openDialog(t("Game menu"), () => menuItems(session, () => dialog.close()));
}

/** @param {Session} session @param {() => void} close */
function menuItems(session, close) {
  const { room, players, tokens, seated, sharesScreen } = session.now;
  /** @param {import("../lib/icons.js").IconName} picture @param {string} label @param {() => unknown} act */
  const item = (picture, label, act) => {
    const choose = () => {
      close();
      return reporting(act);
    };
    return button([icon(picture), h("span", {}, label)], choose, { look: "quiet menu-item" });
  };
  const withFriend = room.mode === "friend" && seated && !room.waiting;
  const canInvite = withFriend && room.players[room.seat ?? 0] === "human" && !!room.empty?.length;
  const playing = [...players.keys()].filter((seat) => !room.out?.includes(seat));
  const seats = room.over || room.waiting ? [] : playing.filter((seat) => tokens[seat]);
  const awaited = awaitedFriend(session);
  const items = h(
    "div",
    { class: "menu column" },
    awaited && item("people", t("Nudge {who}", { who: awaited }), () => nudge(session)),
    item("again", t("New game"), () => navigate(`new/${room.game}`)),
    item("list", t("My games"), () => navigate("games")),
    item("settings", t("Settings"), openSettings),
    item("download", t("Save the record"), () => saveRecord(room)),
    canInvite && item("people", t("Show the invitation"), () => shareInvitation(session)),
    host.shares(room.id) && item("eye", t("Let others watch"), () => shareWatching(session)),
    withFriend &&
      !sharesScreen &&
      item("phone", t("Move to another device"), () => shareSeat(session)),
    seats.map((seat) =>
      item(
        "flag",
        players[seat].you ? t("Resign") : t("{who} resigns", { who: players[seat] }),
        () => resign(session, seat, playing),
      ),
    ),
    room.mode === "friend" && seated && alertSwitch(session),
    withFriend && !room.over && players.length === 2 && hintConsent(session),
  );
  return [items, h("small", { class: "keys" }, session.ui.keys)];
}

/** @param {Session} session */
export function hintConsent(session) {
  const { room, players } = session.now;
  const other = 1 - (room.seat ?? 0);
  const who = players[other];
  const unagreed = wereHintsRefused(room)
    ? t("Hints: {who} said no", { who })
    : t("Hints, if {who} agrees", { who });
  const label = room.hints[other] ? t("Hints: {who} agrees", { who }) : unagreed;
  return toggle(label, room.hints[1 - other], (agree) => session.agreeToHints(agree));
}

/** @param {Session} session */
async function shareInvitation(session) {
  openDialog(t("Show the invitation"), await whileHere(invitationBox(session)));
}

/** @param {Session} session */
async function shareWatching({ now: { room } }) {
  const advice = t("Anyone with this link can watch. They see no hidden card and cannot move.");
  openDialog(t("Let others watch"), await whileHere(shareBox(advice, () => `watch/${room.id}`)));
}

/** @param {Session} session */
async function shareSeat({ now: { room, token } }) {
  const seatPath = async () =>
    `join/${room.id}#seat=${await inviteTo(room.id, room.seat ?? 0, token)}`;
  const advice = t(
    "Open this on your other device, and your seat moves there. Keep it private: whoever uses it first plays as you.",
  );
  openDialog(t("Move to another device"), await whileHere(shareBox(advice, seatPath)));
}

/** @param {Session} session @param {number} seat @param {number[]} playing */
async function resign(session, seat, playing) {
  const who = session.now.players[seat];
  const rest = playing.filter((each) => each !== seat).map((each) => session.now.players[each]);
  const title = who.you ? t("Do you give up?") : t("Does {who} give up?", { who });
  const warning =
    rest.length > 1
      ? t("The others play on, and the score no longer counts.")
      : t("The game ends now, and {winner} wins.", { winner: rest[0] });
  const signal = session.openDialog("resign");
  if (await confirmAction(title, warning, t("Resign"), signal)) await session.resign(seat);
}
