/** Tapping in the cards and rolls of a real table. No hand is ever asked for. */

import { h } from "../../lib/dom.js";
import { card } from "../../pieces/card.js";
import { text } from "../../text/cards.js";
import { dockButton, keypad, undoButton } from "../dock.js";
import { goButton, moveOf } from "./hand.js";
import { FACES } from "./track.js";

/** @import { CardPosition } from "./story.js" */
/**
 * @typedef {object} Table
 * @property {boolean} blind Whether the rider came off the deck.
 * @property {() => void} toggleBlind
 * @property {(move: string) => void} onMove
 * @property {() => void} onUndo
 */

const RANKS = [1, 2, 3, 4, 5, 10];

/** @param {CardPosition} position @param {Table} table */
export function tableControls(position, table) {
  const [pad, ...buttons] = question(position, table);
  const undo = undoButton(Boolean(position.canUndo), table.onUndo);
  return [pad, h("div", { class: "actions" }, undo, buttons)];
}

/** The keys for what is due, then the other buttons. @param {CardPosition} position @param {Table} table */
function question(position, { blind, toggleBlind, onMove }) {
  const { view, locked } = position;
  /** @param {string} ask @param {string} start The move, but for its card. @param {number[]} ranks */
  const cardKeys = (ask, start, ranks) => {
    const keys = RANKS.map((rank) => {
      const enabled = !locked && ranks.includes(rank);
      const act = () => onMove(`${start} ${rank}`);
      const about = { name: `card ${rank}`, enabled, act, shortcut: String(rank % 10) };
      return dockButton({ ...about, look: "piece-button" }, card(rank, (rank + 3) % 4));
    });
    return keypad(ask, keys);
  };
  /** @param {string} verb */
  const legalRanks = (verb) => RANKS.filter((rank) => view.legal.includes(`${verb} ${rank}`));

  if (view.phase === "deal")
    return [cardKeys(text.asks.deal, "deal ? ? ? / ? ? ? /", view.possible)];
  if (view.phase === "play") {
    return [cardKeys(text.asks.play, "play", legalRanks("play")), goButton(position, onMove)];
  }
  if (view.phase !== "rider") return dieKeys(position, onMove);

  const inHand = legalRanks("rider");
  const offTheDeck = blind || !inHand.length;
  const toggle = { name: "blind", enabled: inHand.length > 0, act: toggleBlind, shortcut: "B" };
  return [
    offTheDeck
      ? cardKeys(text.asks.blind, "rider blind", view.possible)
      : cardKeys(text.asks.rider, "rider", inHand),
    dockButton(toggle, offTheDeck ? text.fromHand : text.blindRider),
    view.legal.includes("rider none") &&
      dockButton(moveOf(position, "rider none", onMove), text.noRider),
  ];
}

/** @param {CardPosition} position @param {(move: string) => void} onMove */
function dieKeys(position, onMove) {
  const keys = FACES.map((face) => {
    const act = () => onMove(`roll ${face}`);
    return dockButton({ name: `face ${face}`, enabled: !position.locked, act }, face);
  });
  const lend = { ...moveOf(position, "roll", onMove), shortcut: "R", look: "button primary" };
  return [keypad(text.asks.roll, keys), dockButton(lend, text.lendDie)];
}
