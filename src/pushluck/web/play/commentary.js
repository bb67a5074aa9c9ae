/** Reporting a game in play through the screen reader, sounds and the tab's title. */

import { GAMES } from "../games/games.js";
import { announce, toast } from "../lib/announce.js";
import { setTitle } from "../lib/page.js";
import { whoseTurn } from "../lib/players.js";
import { playSound } from "../lib/sound.js";
import { t, tn } from "../lib/words.js";
import { wereHintsRefused } from "./display.js";
import { result, wonHere } from "./panels.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function announceGame(session) {
  let { room: before, finished: wasFinished } = session.now;
  if (!before.waiting) announce(session.ui.tell(session.now.position));

  session.addEventListener("entry", () => {
    const { position, shown, players } = session.now;
    const { event, seat } = shown;
    if (event.type === "undo")
      announce(
        session.now.room.mode === "table"
          ? t("The last entry was taken back.")
          : t("This round is dealt again."),
      );
    const endsGame = event.type === "resign" && position.view.mover === null;
    announce(
      endsGame
        ? players[seat ?? 0].you
          ? t("You resign.")
          : t("{who} resigns.", { who: players[seat ?? 0] })
        : session.ui.tell(position),
    );
    if (!["resign", "undo"].includes(event.type)) playSound(...session.ui.soundOf(position));
  });

  session.addEventListener("throw", () => playSound("rattle", session.suspense / 1000));

  session.addEventListener("change", () => {
    const { room, players, finished } = session.now;
    if (finished && !wasFinished) {
      announce(result(session).join(" "));
      playSound(wonHere(session) ? "fanfare" : "over");
    }
    wasFinished = finished;
    if (room.mode === "friend" && room.seat !== null) {
      for (const [seat, who] of players.entries()) {
        if (session.now.tokens[seat]) continue;
        if (room.connected[seat] !== before.connected[seat]) {
          announce(
            room.connected[seat] ? t("{who} is online.", { who }) : t("{who} is away.", { who }),
          );
        }
        if (room.hints[seat] !== before.hints[seat])
          toast(
            room.hints[seat]
              ? t("{who} agrees to hints.", { who })
              : t("{who} has not agreed to hints.", { who }),
          );
        if (wereHintsRefused(room) && !wereHintsRefused(before))
          toast(t("{who} says no to hints.", { who }));
      }
      if (room.rematch !== before.rematch) announce(t("A rematch is waiting."));
    }
    before = room;
    showTitle(session);
  });
}

/** @param {Session} session */
function showTitle(session) {
  setTitle([state(session), GAMES[session.now.room.game].title].filter(Boolean).join(" · "));
}

/** @param {Session} session */
function state(session) {
  const { room, players, finished, holding, shown } = session.now;
  if (finished) return result(session)[0];
  if (room.waiting) return tn("Invite a friend", "Invite {count} friends", 1);
  const mover = holding ? room.mover : shown.view.mover;
  return mover === null ? "" : whoseTurn(players[mover]);
}
