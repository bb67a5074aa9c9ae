/** The strip that says what a friend is waiting for, or is being waited for. */

import { button } from "../lib/controls.js";
import { h, redraw } from "../lib/dom.js";
import { text } from "../text/friend.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function createFriendNotice(session) {
  const element = h("div", { class: "friend-notice", "aria-live": "polite", hidden: true });

  function draw() {
    const { absent, hints_asked_by, over, names } = session.room;
    redraw(element, [absent, hints_asked_by, over, names], () => notice(session));
    element.hidden = !element.hasChildNodes();
  }

  return { element, draw };
}

/** @param {Session} session */
function notice(session) {
  const { mode, seat, over, absent, hints_asked_by } = session.room;
  if (mode !== "friend" || seat === null || over) return null;
  const friend = session.players[1 - seat];
  if (absent[1 - seat]) return h("p", { class: "waiting" }, text.notInRematch(friend));
  if (hints_asked_by !== 1 - seat) return null;
  return [
    h("p", {}, text.asksForHints(friend)),
    button(text.refuseHints, () => session.agreeToHints(false)),
    button(text.allowHints, () => session.agreeToHints(true), { look: "primary" }),
  ];
}
