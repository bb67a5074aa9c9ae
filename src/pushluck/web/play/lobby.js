/** Waiting for friends to join. */

import { explain } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/draw.js";
import { colourOf } from "../lib/players.js";
import { keptGame } from "../lib/seats.js";
import { t, tn } from "../lib/words.js";
import { confirmDrop } from "./absent.js";
import { inviteTo, shareBox } from "./share.js";

/** @import { Session } from "./session.js" */

/** Returns its view. @param {Session} session */
export function createLobby(session) {
  const { seat, players: kinds } = session.now.room;
  const isForTwo = kinds.length === 2;
  // A guest who asked for an invitation would cancel the one that the host has sent.
  const isHost = kinds[seat ?? 0] === "human";
  /** @type {() => import("../lib/dom.js").Child} */
  let link = () => null;
  let wasDue = false;

  async function fetchLink() {
    link = await invitationBox(session).catch((error) => {
      const why = explain(error);
      return () => [h("p", {}, why), button(t("Try again"), fetchLink)];
    });
    redraw();
  }

  // The server may come back with another address, as it does after `--lan`.
  session.addEventListener("change", () => {
    const isDue = isHost && session.now.isInviting && session.table.online;
    if (isDue && !wasDue) fetchLink();
    wasDue = isDue;
  });

  return () =>
    h(
      "div",
      { class: ["lobby panel stack", !isForTwo && "several tight"] },
      h(
        "h2",
        {},
        isForTwo
          ? tn("Invite a friend", "Invite {count} friends", 1)
          : isHost
            ? t("Invite everyone")
            : t("You’re in"),
      ),
      isHost && h("div", {}, link()),
      h(
        "div",
        { class: "stack tight", "aria-live": "polite" },
        isForTwo
          ? h(
              "p",
              { class: "waiting" },
              t("Waiting for your friend. The game starts when they join."),
            )
          : roster(session, isHost),
      ),
    );
}

/** @param {Session} session */
export function invitationBox({ now: { room, tokens } }) {
  async function invitePath() {
    const empty = room.empty?.[0] ?? room.players.indexOf("friend");
    const token = tokens.find(Boolean) ?? null;
    const invite = keptGame(room.id)?.invite ?? (await inviteTo(room.id, empty, token));
    return `join/${room.id}#invite=${invite}`;
  }
  return shareBox(
    room.players.length === 2
      ? t("Have your friend scan this code, or send the link. It lets one person in, once.")
      : t("One code, or one link, lets everyone in."),
    invitePath,
  );
}

/** @param {Session} session @param {number[]} guests */
function offerToFree(session, guests) {
  const buttons = guests.map((seat) =>
    button(t("Remove {who}", { who: session.now.players[seat] }), () => {
      dialog.close();
      return session.free(seat);
    }),
  );
  const dialog = openDialog(
    t("Free a seat"),
    h("p", {}, t("Whoever you pick leaves the lobby. The invitation can fill their seat again.")),
    buttons,
  );
  session.openDialog("drop").addEventListener("abort", () => dialog.close());
}

/** Who has come, and a way to start without the rest. @param {Session} session @param {boolean} isHost */
function roster(session, isHost) {
  const { empty = [], out = [], named, seats, players: kinds } = session.now.room;
  const hosts = session.now.players.filter((_, seat) => seats[seat] === "left");
  const awaited = empty.filter((seat) => !out.includes(seat));
  const entries = session.now.players.flatMap(({ name }, seat) => {
    if (out.includes(seat)) return [];
    const isAwaited = awaited.includes(seat);
    const shown = isAwaited && !named[seat] ? t("Not here yet") : name;
    const look = [colourOf(session.now.players, seat), isAwaited ? "awaited" : "come"];
    return h("li", { class: look }, h("bdi", { class: "one-line" }, shown));
  });
  const guests = [...seats.keys()].filter((at) => kinds[at] === "friend" && seats[at] === "seated");
  const start = () =>
    confirmDrop(session, awaited, t("Whoever comes later can watch, and play in the next game."));
  return [
    hosts.length > 0 &&
      h(
        "p",
        {},
        tn(
          "{hosts} deleted this game, and will not play. The rest of you still can.",
          "{hosts} deleted this game, and will not play. The rest of you still can.",
          hosts.length,
          { hosts },
        ),
      ),
    h("ul", { class: "roster tiles", "aria-label": t("Players") }, entries),
    h(
      "p",
      { class: "waiting" },
      tn("Waiting for {count} more player.", "Waiting for {count} more players.", awaited.length),
    ),
    h(
      "div",
      { class: "actions" },
      entries.length - awaited.length > 1 && button(t("Start without them"), start),
      isHost && guests.length > 0 && button(t("Free a seat"), () => offerToFree(session, guests)),
    ),
  ];
}
