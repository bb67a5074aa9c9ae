/** "Alert me on my turn": by Web Push, or where that cannot work, by a sound from an open tab. */

import { explain } from "../lib/api.js";
import { toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/draw.js";
import { askPermission, subscribe, unsubscribe } from "../lib/push.js";
import { changeSetting, settings } from "../lib/settings.js";
import { playSound } from "../lib/sound.js";
import { t } from "../lib/words.js";

/** @import { Session } from "./session.js" */

/** Why push is not working, or "". */
let trouble = "";
/** Changes run one at a time, so that the last tap on the switch wins. */
let changing = Promise.resolve();
let changesLeft = 0;

/** @param {Session} session */
export function alertSwitch({ now: { room } }) {
  const isOn = settings().alerts === "on";
  const change = (/** @type {boolean} */ isWanted) => {
    changeSetting("alerts", isWanted ? "on" : "off");
    followSetting(room.id, isWanted ? askPermission() : undefined);
  };
  return [
    toggle(t("Alert me on my turn"), isOn, change),
    h("small", { class: "alert-note", role: "status" }, isOn && note()),
  ];
}

function note() {
  if (changesLeft) return t("Setting up alerts…");
  if (!trouble) return t("Alerts come even when this site is closed.");
  return `${trouble} ${t("For now, you will only hear a sound from an open tab.")}`;
}

/** @param {string} room @param {Promise<void>} [permission] The player's answer, if being asked. */
function followSetting(room, permission) {
  changesLeft++;
  changing = changing.then(async () => {
    await permission;
    const change = settings().alerts === "on" ? subscribe : unsubscribe;
    trouble = await change(room).then(() => "", explain);
    changesLeft--;
    redraw();
  });
}

/** @param {Session} session */
export function alertOnTurns(session) {
  const { room, seated } = session.now;
  if (room.mode !== "friend" || !seated) return;
  // The seat may be new, and the browser or the server may have lost the subscription.
  if (settings().alerts === "on") followSetting(room.id);
  // It follows the room, not what is on show, since a hidden tab's timers run late.
  const isDue = () => {
    const { room, tokens } = session.now;
    return !room.waiting && Boolean(tokens[room.mover ?? -1]);
  };
  let wasDue = isDue();
  session.addEventListener("change", () => {
    const isAway = document.hidden || !document.hasFocus();
    if (trouble && isDue() && !wasDue && isAway) playSound("alert");
    wasDue = isDue();
  });
}
