/** Reminding a friend who is being waited for, through the device's share sheet. */

import { GAMES } from "../games/games.js";
import { shareAddress } from "../lib/address.js";
import { openDialog } from "../lib/dialog.js";
import { whileHere } from "../lib/router.js";
import { t } from "../lib/words.js";
import { findReach, linkBox } from "./share.js";

/** @import { Session } from "./session.js" */

/** The player closed the share sheet, or it is open already. */
const HARMLESS = ["AbortError", "InvalidStateError"];

/** The friend on another device whose turn it is, or else one who has yet to come to a rematch.
 * @param {Session} session */
export function awaitedFriend({ now: { room, tokens, players, seated } }) {
  if (room.mode !== "friend" || !seated || room.over || room.waiting) return null;
  const seat = [room.mover ?? -1, room.absent.indexOf(true)].find(
    (each) => each >= 0 && !tokens[each] && !players[each].bot,
  );
  return seat === undefined ? null : { ...players[seat], isDue: seat === room.mover };
}

/** @param {Session} session */
export async function nudge(session) {
  const [{ id, game }, who] = [session.now.room, awaitedFriend(session)];
  if (!who) return;
  const { title } = GAMES[game];
  const text = who.isDue
    ? t("{who}, it’s your turn in {title}.", { who, title })
    : t("{who}, come and play a rematch of {title}.", { who, title });
  const url = shareAddress(`room/${id}`, await whileHere(findReach()));
  // Plain http and some computers have no share sheet, so they get a link to copy.
  const isShared = await navigator.share?.({ text, url }).then(
    () => true,
    (error) => HARMLESS.includes(error.name),
  );
  if (isShared) return;
  const advice = t("Send {who} this link to the game.", { who });
  openDialog(t("Nudge {who}", { who }), await whileHere(linkBox(advice, `room/${id}`)));
}
