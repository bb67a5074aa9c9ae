/** An invitation, or a link that moves a seat. Opening it uses nothing up: only the button does. */

import { GAMES } from "../games/games.js";
import { toast } from "../lib/announce.js";
import { explain, isRefusal, request } from "../lib/api.js";
import { field, linkButton, problemNote } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { messagePage, page } from "../lib/page.js";
import { isUnnamed } from "../lib/players.js";
import { navigate } from "../lib/router.js";
import { keepGame, keptGame, keyFor, summaries } from "../lib/seats.js";
import { recall, remember } from "../lib/storage.js";
import { text } from "../text/friend.js";

/** @import { Invitation, Room } from "../payloads.js" */

export const styles = ["styles/share.css"];

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ params: { id }, fragment }) {
  try {
    return await screenFor(id, new URLSearchParams(fragment));
  } catch (error) {
    if (isRefusal(error, 404)) return messagePage(text.goneTitle, text.goneWhy);
    throw error;
  }
}

/** @param {string} id @param {URLSearchParams} secrets */
async function screenFor(id, secrets) {
  const invite = secrets.get("seat") ?? secrets.get("invite") ?? "";
  const kept = keptGame(id);
  const asking = { body: { invite, key: keyFor("join") }, repeatable: true };
  /** @type {[Room, Invitation, unknown[]]} */
  const [room, invitation, seats] = await Promise.all([
    request("GET", `rooms/${id}`),
    request("POST", `rooms/${id}/invitation`, asking),
    summaries(kept ? [kept] : []),
  ]);
  if (seats.length) {
    navigate(`room/${id}`, { replace: true });
    if (invitation.state === "open") toast(text.seatedAlready);
    return h("div");
  }
  // This browser used it, and never heard the answer.
  if (invitation.state === "yours") return sitDown(id, invite).then(() => h("div"));
  const watch = linkButton(text.watch, `watch/${id}`);
  if (!invite) return messagePage(text.incompleteTitle, text.incompleteWhy, watch);
  if (!invitation.refusal) return invitationPage(room, invite, invitation);
  return messagePage(text.refusedTitles[invitation.state], invitation.refusal, watch);
}

/** @param {string} id @param {string} invite @param {string} [name] */
async function sitDown(id, invite, name) {
  const asking = { body: { invite, name, key: keyFor("join") }, repeatable: true };
  const { seat, token } = await request("POST", `rooms/${id}/join`, asking);
  keepGame({ id, tokens: seat ? [null, token] : [token, null] });
  navigate(`room/${id}`, { replace: true });
}

/** @param {Room} room @param {string} invite @param {Invitation} invitation */
function invitationPage(room, invite, { moves_seat: movesSeat }) {
  const names = recall("names", ["", ""]);
  const nameInput = h("input", { value: names[0], maxlength: 100, autocomplete: "nickname" });
  const problem = problemNote();

  /** @param {Event} event */
  async function join(event) {
    event.preventDefault();
    const name = movesSeat ? "" : nameInput.value.trim();
    try {
      await sitDown(room.id, invite, name || undefined);
      if (name) remember("names", [name, names[1]]);
    } catch (error) {
      problem.textContent = explain(error);
    }
  }

  const hostName = room.names[room.players.findIndex((player) => player !== "friend")];
  const host = { name: isUnnamed(hostName) ? text.aFriend : hostName };
  const title = GAMES[room.game].title;
  const about = room.over ? text.alreadyOver : text.raceTo(room.rules.target);
  const form = h(
    "form",
    { class: "stack", onsubmit: join },
    h("h1", {}, h("small", {}, movesSeat ? text.takeSeatTitle : text.invitedBy(host)), " ", title),
    h("p", {}, movesSeat ? text.takeSeatHow : about),
    [!movesSeat && field(text.yourName, nameInput), problem],
    h("button", { class: "button big primary" }, movesSeat ? text.takeSeat : text.join),
  );
  return page({ title, look: "invitation panel" }, GAMES[room.game].scene(), form);
}
