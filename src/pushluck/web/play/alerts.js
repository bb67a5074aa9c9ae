/** Telling a player who is in another tab that it is their turn, if they have asked for that. */

import { GAMES } from "../games/games.js";
import { toast } from "../lib/announce.js";
import { toggle } from "../lib/controls.js";
import { changeSetting, settings } from "../lib/settings.js";
import { playSound } from "../lib/sound.js";
import { t } from "../lib/words.js";

/** @import { Session } from "./session.js" */

export function alertSwitch() {
  return toggle(t("Alert me on my turn"), settings().alerts === "on", async (isOn) => {
    changeSetting("alerts", isOn ? "on" : "off");
    const allowed = isOn && "Notification" in window && (await Notification.requestPermission());
    if (isOn && allowed !== "granted")
      toast(t("Notifications are not allowed here, so you will only hear a sound."));
  });
}

/** It follows the room, not what is on show, since a hidden tab's timers run late. @param {Session} session */
export function alertOnTurns(session) {
  const isDue = () => {
    const { room, tokens } = session.now;
    return room.mode === "friend" && !room.waiting && Boolean(tokens[room.mover ?? -1]);
  };
  let wasDue = isDue();
  session.addEventListener("change", () => {
    const isAway = document.hidden || !document.hasFocus();
    if (isDue() && !wasDue && isAway && settings().alerts === "on") notify(session.now.room);
    wasDue = isDue();
  });
}

/** @param {import("../payloads.js").Room} room */
async function notify({ id, game }) {
  playSound("alert");
  if (!("Notification" in window) || Notification.permission !== "granted") return;
  const about = { body: GAMES[game].title, tag: id, renotify: true, data: `room/${id}` };
  const registration = await navigator.serviceWorker?.getRegistration();
  try {
    if (registration?.active) await registration.showNotification(t("Your turn"), about);
    else new Notification(t("Your turn"), about).onclick = () => window.focus();
  } catch {
    // Phones show notifications only through a service worker. Without one, the sound must do.
  }
}
