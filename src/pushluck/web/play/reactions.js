/** A few fixed reactions between friends. */

import { host } from "../host.js";
import { announce, toast } from "../lib/announce.js";
import { reporting } from "../lib/api.js";
import { button, iconButton, toggle } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/draw.js";
import { changeSetting, settings } from "../lib/settings.js";
import { said, t } from "../lib/words.js";

/** @import { Session } from "./session.js" */
/** @typedef {keyof typeof REACTIONS} Name */

/** @satisfies {Record<import("../payloads.js").Reaction["name"], [string, string]>} */
const REACTIONS = {
  hello: ["👋", t("Hello!")],
  nice: ["👏", t("Nice!")],
  wow: ["😮", t("Wow!")],
  ouch: ["😬", t("Ouch!")],
  laugh: ["😂", t("Ha ha!")],
  thanks: ["🤝", t("Good game")],
};
const SHOWN_MS = 2800;

/** Returns the view of each seat's latest, which is shown for a moment. @param {Session} session */
export function followReactions(session) {
  let heard = session.now.room.reactions;
  /** By seat. @type {(typeof heard)[number][]} */
  const shown = [];

  /** @param {number} seat @param {NonNullable<(typeof heard)[number]>} reaction */
  function show(seat, reaction) {
    const words = `${said(session.now.players[seat])}: ${REACTIONS[reaction.name][1]}`;
    if (session.now.isInviting) return toast(words);
    announce(words);
    shown[seat] = reaction;
    setTimeout(() => {
      if (shown[seat] === reaction) shown[seat] = null;
      redraw();
    }, SHOWN_MS);
  }

  session.addEventListener("change", () => {
    const { room, tokens } = session.now;
    for (const [seat, reaction] of room.reactions.entries()) {
      const isWanted = tokens[seat] || settings().reactions === "on";
      // A newer server may have reactions that this page does not know.
      const isKnown = reaction && reaction.name in REACTIONS;
      if (isKnown && reaction.at !== heard[seat]?.at && isWanted) show(seat, reaction);
    }
    heard = room.reactions;
  });

  return () =>
    shown.map(
      (each) =>
        each && h("b", { class: "reaction", key: each.at, "aria-hidden": true }, face(each.name)),
    );
}

/** @param {Session} session */
export function reactionButton(session) {
  const { room, seated } = session.now;
  return (
    room.mode === "friend" &&
    seated &&
    iconButton("smile", t("Send a reaction"), () => pick(session))
  );
}

/** @param {Name} name */
function face(name) {
  const [picture, words] = REACTIONS[name];
  return [h("span", { "aria-hidden": true }, picture), words];
}

/** @param {Session} session */
function pick({ now: { room, token } }) {
  const buttons = /** @type {Name[]} */ (Object.keys(REACTIONS)).map((name) =>
    button(face(name), () => {
      dialog.close();
      return reporting(() => host.call("react", { room: room.id, name }, { token }));
    }),
  );
  const mute = toggle(t("Show others’ reactions"), settings().reactions === "on", (isOn) =>
    changeSetting("reactions", isOn ? "on" : "off"),
  );
  const dialog = openDialog(
    t("Send a reaction"),
    h("div", { class: "reactions tiles small" }, buttons),
    mute,
  );
}
