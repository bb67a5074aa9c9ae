/** This browser's games, to resume, save or delete. */

import { toast } from "../lib/announce.js";
import { reporting } from "../lib/api.js";
import { iconButton, linkButton, problemNote } from "../lib/controls.js";
import { confirmAction } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/draw.js";
import { myGames, poll } from "../lib/my-games.js";
import { page } from "../lib/page.js";
import { leaveGame, saveRecord } from "../lib/seats.js";
import { t } from "../lib/words.js";
import { createBackup } from "./backup.js";
import { gameRow } from "./game-row.js";
import { importButton } from "./import.js";
import { lossPanels, markSeen } from "./lost-games.js";

/** @import { Summary } from "../payloads.js" */

export const styles = ["styles/home.css"];

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ signal }) {
  let { rooms, trouble, ...lost } = await myGames();
  /** @type {string[]} */
  let problems = [];
  const backup = createBackup({ onProblem, onRestored: refresh, signal });

  /** @param {string[]} lines */
  function onProblem(lines) {
    problems = lines;
    redraw();
    if (lines.length)
      document.querySelector("main > .problem")?.scrollIntoView({ block: "center" });
  }

  function view() {
    const start = linkButton(t("Start a game"), "", { look: "primary" });
    const unfinished = rooms.filter(({ over }) => !over);
    const finished = rooms.filter(({ over }) => over);
    const isEmpty = !rooms.length && !trouble && !Object.values(lost).flat().length;
    return page(
      { title: t("My games"), look: "narrow stack" },
      h(
        "div",
        { class: "games-head row spread" },
        h("h1", {}, t("My games")),
        importButton(rooms, onProblem),
      ),
      problemNote(problems.map((line) => h("span", {}, line, " "))),
      h(
        "div",
        { class: "stack", tabindex: -1 },
        trouble && h("p", { class: "host-trouble note", role: "status" }, trouble),
        lossPanels(lost, () => reporting(refresh)),
        list(t("In play"), unfinished),
        list(t("Finished"), finished),
        isEmpty &&
          h(
            "div",
            { class: "no-games panel stack centred" },
            h("p", {}, t("No games yet. The ones that you play in this browser will be here.")),
            start,
          ),
      ),
      backup(),
    );
  }

  /** @param {string} title @param {Summary[]} listed */
  function list(title, listed) {
    const rows = listed.map((room) =>
      gameRow(
        room,
        iconButton("download", t("Save the record"), () => reporting(() => saveRecord(room))),
        iconButton("trash", t("Delete"), () => reporting(() => remove(room))),
      ),
    );
    return rows.length
      ? [h("h2", {}, title), h("ul", { class: "game-rows stack tight", key: title }, rows)]
      : [];
  }

  /** @param {Summary} room */
  async function remove(room) {
    const shared = room.mode === "friend" && (!room.waiting || room.names.length > 2);
    const warning = shared
      ? t(
          "You give up your seat, and resign if the game is unfinished. Whoever else has a seat keeps the game.",
        )
      : t("It cannot be brought back, unless you have saved its record.");
    if (!(await confirmAction(t("Delete this game?"), warning, t("Delete")))) return;
    await leaveGame(room);
    rooms = rooms.filter(({ id }) => id !== room.id);
    toast(t("The game was deleted."));
  }

  async function refresh() {
    ({ rooms, trouble, ...lost } = await myGames());
    markSeen(lost);
  }

  markSeen(lost);
  if (trouble || rooms.some(({ mode }) => mode === "friend")) poll(refresh, signal);
  return view;
}
