/** Push Your Luck, in pencil and paper. */

import { h, range } from "../../lib/dom.js";
import { colourOf, whoseTurn } from "../../lib/players.js";
import { t } from "../../lib/words.js";
import { dock } from "../dock.js";
import { opponent } from "../opponent.js";
import { plates } from "../plates.js";
import { rollOrStop, tableControls } from "./controls.js";
import {
  isPictured,
  lastMoveInWords,
  moodOf,
  soundOf,
  tell,
  tension,
  tipFor,
  warning,
  whoLeads,
} from "./narration.js";
import { die } from "./pieces.js";
import { sheets } from "./sheets.js";

/** @import { DiceEvent, DiceView } from "../../payloads.js" */
/** @import { DicePosition } from "./narration.js" */

/** @type {import("../game.js").GameUi<DiceView, DiceEvent>} */
export const ui = {
  styles: ["games/dice/board.css", "games/dice/sheets.css", "games/dice/scrap.css"],
  board,
  tell,
  soundOf,
  tension,
  tipFor,
  keys: t("Keys: R rolls and S stops. At a real table, type the dice, and U undoes."),
  seatMatters: true,
};

/** @param {DicePosition} position @param {import("../game.js").BoardOptions} [options] */
function board(position, { onMove, onUndo = () => {}, onDraft = () => {}, atTable = false } = {}) {
  const { view, rules, players, unsaved = [], draft = [] } = position;
  const unsavedRoll = unsaved.filter((move) => move !== "stop").at(-1);
  const entered = (draft.length ? draft : (unsavedRoll?.match(/\d+/g) ?? [])).map(Number);

  function controls() {
    if (!onMove) return null;
    /** @param {string[]} faces */
    const tapIn = (faces) =>
      faces.length === rules.dice ? onMove(`roll ${faces.join(" ")}`) : onDraft(faces);
    const undo = () => (draft.length ? onDraft(draft.slice(0, -1)) : onUndo());
    return atTable
      ? tableControls(position, { tapIn, onMove, undo })
      : rollOrStop(position, onMove);
  }

  const face = opponent(position, (seat) => moodOf(position, seat), view.turn?.seat);
  const look = [
    "dice-layout",
    atTable && "at-table",
    players.length > 2 && "several",
    view.to_beat !== null && "last-turn",
  ];
  const layout = h(
    "div",
    { class: look, vars: { players: players.filter(({ missing }) => !missing).length } },
    plates(position, view.scrap),
    h("div", { class: "dice-status" }, statusLines(position)),
    h("div", { class: "dice-tray" }, dice(position, entered), face),
    sheets(position),
    dock(position, atTable, controls),
  );
  return h("div", { class: "board dice-board" }, layout);
}

/** @param {DicePosition} position */
function statusLines(position) {
  const { view, players } = position;
  const special = warning(position);
  const lead = whoLeads(position);
  const headline = view.mover === null ? t("Game over") : whoseTurn(players[view.mover]);
  return [
    h(
      "h2",
      { class: view.mover === null ? "visually-hidden" : colourOf(players, view.mover) },
      headline,
    ),
    special && h("strong", { class: "dice-warning" }, special),
    !special && lead && h("strong", { class: "dice-lead" }, lead),
    h("p", { class: isPictured(position) ? "visually-hidden" : null }, lastMoveInWords(position)),
  ];
}

/** @param {DicePosition} position @param {number[]} tapped Real dice that are not yet in the view. */
function dice({ view, rules, fresh, event, rolling }, tapped) {
  const faces = tapped.length ? tapped : (view.turn?.last_roll ?? []);
  const tumble = Boolean(fresh) && !tapped.length && event?.type === "roll";
  const drawn = range(0, rules.dice - 1).map((at) =>
    die(faces[at] ?? 0, { sides: rules.sides, tumble }),
  );
  const bust = !tapped.length && !rolling && view.turn?.bust;
  const key = JSON.stringify([view.turn?.number, view.turn?.sums, view.turn?.bust, tapped]);
  return [
    h("div", { class: ["dice", bust && "bust", rolling && "rolling"], key }, drawn),
    bust &&
      h(
        "strong",
        { class: "stamp", key, entrance: tumble && "fresh" },
        rules.bust === "ones" ? t("A one!") : t("Double!"),
      ),
  ];
}
