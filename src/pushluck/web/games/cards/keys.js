/** The keys that record a card game at a real table. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { dockButton, keypad, moveOf, undoButton } from "../dock.js";
import { goCaption } from "./controls.js";
import { card } from "./pieces.js";
import { FACES } from "./track.js";

/** @import { CardPosition } from "./narration.js" */
/** @typedef {Required<Omit<import("../game.js").BoardOptions, "atTable">>} Taps */

const BLIND = "blind";

/** @param {CardPosition} position @param {Taps} taps */
export function tableControls(position, taps) {
  const waiting = position.unsaved?.at(-1);
  const [pad, ...buttons] = question(waiting ? ahead(position) : position, taps);
  const undo = undoButton(waiting ? waiting !== "undo" : Boolean(position.canUndo), taps.onUndo);
  return [pad, h("div", { class: "actions" }, undo, buttons)];
}

/**
 * What will be due once the unsaved taps are in, so that the keys keep up with the table. Every
 * card is offered, and the host judges each tap in its turn.
 * @param {CardPosition} position @returns {CardPosition}
 */
function ahead(position) {
  const { view, rules, unsaved = [] } = position;
  if (unsaved.includes("undo")) return { ...position, locked: true };
  let { phase, total } = view;
  for (const move of unsaved) {
    const [verb, rank] = [move.split(" ")[0], Number(move.match(/\d+$/))];
    total = verb === "deal" ? rank : total + rank;
    if (verb === "go") phase = "rider";
    else if (verb === "roll") phase = "deal";
    else if (verb === "rider") phase = total > FACES.length ? "deal" : "roll";
    else if (total < rules.bust_at) phase = "play";
    else phase = total === rules.bust_at && rules.steal !== "off" ? "steal" : "deal";
  }
  const legal = ["roll", ...view.ranks.flatMap((rank) => [`play ${rank}`, `rider ${rank}`])];
  if (!unsaved.at(-1)?.startsWith("deal")) legal.push("go");
  if (rules.rider === "optional") legal.push("rider none");
  return { ...position, view: { ...view, phase, legal, possible: view.ranks, go: null } };
}

/** The keys for what is due, then the other buttons. @param {CardPosition} position @param {Taps} taps */
function question(position, { onMove, onDraft }) {
  const { view, locked, draft = [] } = position;
  /** @param {string} ask @param {string} start The move, but for its card. @param {number[]} ranks */
  const cardKeys = (ask, start, ranks) => {
    const keys = view.ranks.map((rank) => {
      const enabled = !locked && ranks.includes(rank);
      const act = () => onMove(`${start} ${rank}`);
      const about = { name: `card ${rank}`, enabled, act, shortcut: String(rank % 10) };
      return dockButton({ ...about, look: "piece-button" }, card(rank, (rank + 3) % 4));
    });
    return keypad(ask, keys);
  };
  /** @param {string} verb */
  const legalRanks = (verb) => view.ranks.filter((rank) => view.legal.includes(`${verb} ${rank}`));

  if (view.phase === "deal")
    return [
      cardKeys(t("Deal, then tap the card turned up"), "deal ? ? ? / ? ? ? /", view.possible),
    ];
  if (view.phase === "play") {
    return [
      cardKeys(t("Tap the card that was played"), "play", legalRanks("play")),
      goButton(position, onMove),
    ];
  }
  if (view.phase !== "rider") return dieKeys(position, onMove);

  const inHand = legalRanks("rider");
  const offTheDeck = draft.includes(BLIND) || !inHand.length;
  const act = () => onDraft(offTheDeck ? [] : [BLIND]);
  const toggle = { name: BLIND, enabled: inHand.length > 0, act, shortcut: "B" };
  return [
    offTheDeck
      ? cardKeys(t("Tap the card that came off the deck"), "rider blind", view.possible)
      : cardKeys(t("Tap the rider from the hand"), "rider", inHand),
    dockButton(toggle, offTheDeck ? t("From the hand") : t("Blind rider")),
    view.legal.includes("rider none") &&
      dockButton(moveOf(position, "rider none", onMove), t("No rider")),
  ];
}

/** @param {CardPosition} position @param {(move: string) => void} onMove */
function goButton(position, onMove) {
  const id = "go-stakes";
  const about = { ...moveOf(position, "go", onMove), shortcut: "G", describedBy: id };
  const stakes = h("small", { id, "aria-hidden": true }, goCaption(position.view).join(" "));
  return dockButton(about, h("span", { class: "two-lines" }, t("Go for it"), stakes));
}

/** @param {CardPosition} position @param {(move: string) => void} onMove */
function dieKeys(position, onMove) {
  const keys = FACES.map((face) => {
    const act = () => onMove(`roll ${face}`);
    return dockButton({ name: `face ${face}`, enabled: !position.locked, act }, face);
  });
  const lend = { ...moveOf(position, "roll", onMove), shortcut: "R", look: "button primary" };
  return [keypad(t("Tap what the d20 shows"), keys), dockButton(lend, t("Roll this d20"))];
}
