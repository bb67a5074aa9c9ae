/** Waiting for a friend to join. */

import { explain } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { keptGame } from "../lib/seats.js";
import { text as common } from "../text/common.js";
import { text } from "../text/friend.js";
import { inviteTo, shareBox } from "./share.js";

/** @param {import("./session.js").Session} session */
export function createLobby(session) {
  const { id, seat } = session.room;
  const box = h("div");
  const element = h(
    "div",
    { class: "lobby panel stack" },
    h("h2", {}, text.invite),
    box,
    h("p", { class: "waiting" }, text.waiting),
  );
  let upToDate = false;

  async function invitePath() {
    const invite = keptGame(id)?.invite ?? (await inviteTo(id, 1 - (seat ?? 0), session.token));
    return `join/${id}#invite=${invite}`;
  }

  // The server may come back with another address, as it does after `--lan`.
  async function draw() {
    const wasUpToDate = upToDate;
    upToDate = session.online;
    if (wasUpToDate || !session.online) return;
    await showLink();
  }

  async function showLink() {
    try {
      fill(box, await shareBox(text.inviteHow, invitePath));
    } catch (error) {
      fill(box, h("p", {}, explain(error)), button(common.tryAgain, showLink));
    }
  }

  return { element, draw };
}
