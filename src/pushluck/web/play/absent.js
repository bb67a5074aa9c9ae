/** Among three or more on their own devices: who is holding things up, and playing on without them. */

import { button } from "../lib/controls.js";
import { confirmAction } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/draw.js";
import { notInRematch } from "../lib/players.js";
import { t } from "../lib/words.js";
import { friendStrip } from "./notices.js";

/** @import { Player } from "../lib/players.js" */
/** @import { Session } from "./session.js" */

/** A second more than the server asks for, since it keeps whole seconds. */
const IDLE_MS = 31_000;
/** Whoever is to move is warned this long before. */
const WARNING_MS = 10_000;

/** Returns its view, or null in any other game. @param {Session} session @param {AbortSignal} signal */
export function createAbsentNotice(session, signal) {
  if (
    session.now.room.mode !== "friend" ||
    session.now.room.names.length === 2 ||
    !session.now.seated
  )
    return null;
  let timed = "";
  let [isIdle, isSlow] = [false, false];
  let [timer, backOnlineAt] = [0, 0];
  signal.addEventListener("abort", () => clearTimeout(timer));

  function startTiming() {
    const { seq, updated } = session.now.room;
    const { online } = session.table;
    // Nobody can move while the server is out of reach, so that time is not held against them.
    if (!online) backOnlineAt = Infinity;
    else if (backOnlineAt === Infinity) backOnlineAt = Date.now();
    if (timed !== `${seq} ${updated} ${online}`) {
      [timed, isIdle, isSlow] = [`${seq} ${updated} ${online}`, false, false];
      clearTimeout(timer);
      // This device's clock may be behind the server's.
      const wait = IDLE_MS - Math.max(0, Date.now() - Math.max(updated * 1000, backOnlineAt));
      const warn = () => {
        timer = setTimeout(grow, Math.min(wait, WARNING_MS));
        grow();
      };
      if (online) timer = setTimeout(warn, wait - WARNING_MS);
    }
  }

  function grow() {
    [isIdle, isSlow] = [isSlow, true];
    redraw();
  }

  function content() {
    const { room, players, tokens } = session.now;
    if (room.over || room.waiting) return null;
    const mover = room.mover ?? 0;
    const rest = players.filter((_, seat) => seat !== mover && !room.out?.includes(seat));
    const canBeDropped = players.some(({ connected }) => connected);
    const [who, other, isDuel] = [players[mover], rest[0], rest.length === 1];
    if (isSlow && tokens[mover] && canBeDropped) {
      const hurry = isDuel
        ? t("It’s your turn. {other} can soon end the game, and win.", { other })
        : t("It’s your turn. The others can soon play on without you.");
      return h("p", {}, hurry);
    }
    if (isIdle && !tokens[mover] && !who.bot) {
      const playOn = () => confirmDrop(session, [mover], dropWarning(who, rest), isDuel);
      return [
        h("p", {}, t("Still waiting for {who}.", { who })),
        button(isDuel ? t("End the game") : t("Play on without"), playOn),
      ];
    }
    const late = players.filter((_, seat) => room.absent[seat] && !tokens[seat]);
    return late.length > 0 && h("p", { class: "waiting" }, notInRematch(late));
  }

  session.addEventListener("change", startTiming);
  return () => friendStrip(content());
}

/** @param {Player} who @param {Player[]} rest */
function dropWarning(who, [winner, ...others]) {
  if (others.length)
    return t("{who} will be out of this game, and can come back for a later one.", { who });
  return winner.you
    ? t("Without {who}, only you are left. The game ends now, and you win.", { who })
    : t("Without {who}, only {winner} is left, and wins. The game ends now.", { who, winner });
}

/** @param {Session} session @param {number[]} seats @param {string} warning */
export async function confirmDrop(session, seats, warning, endsGame = false) {
  const signal = session.openDialog("drop");
  const [title, action] = endsGame
    ? [t("End the game?"), t("End the game")]
    : [t("Play on without them?"), t("Play on")];
  if (await confirmAction(title, warning, action, signal)) await session.drop(seats);
}
