/** The card game's buttons: the player's own hand, or the keys that record a real table. */

import { h, spoken } from "../../lib/dom.js";
import { dockButton, keypad, twoLines, undoButton } from "../dock.js";
import { card, cardBack } from "./pieces.js";
import { text } from "./text.js";
import { FACES } from "./track.js";

/** @import { CardPosition } from "./narration.js" */

/** Each says what it would do before it is tapped. @param {CardPosition} position @param {(move: string) => void} [onMove] */
export function handControls(position, onMove) {
  const { view } = position;
  const suits = suitsOf(view).hand;
  if (!onMove) {
    return h(
      "div",
      { class: "hand" },
      view.hand.map((rank, at) => card(rank, suits[at])),
    );
  }
  const riding = view.phase === "rider" && view.legal.length > 0;

  /** @param {string} move @param {string} label @param {Node} face @param {string} shortcut */
  const cardButton = (move, label, face, shortcut) => {
    const [first, second] = caption(position, move);
    const about = { ...moveOf(position, move, onMove), shortcut, look: "piece-button" };
    return dockButton(
      about,
      h("span", { "aria-hidden": true }, face),
      spoken(label),
      h("span", { class: "caption" }, h("b", {}, first), " ", second),
    );
  };
  const cards = view.hand.map((rank, at) => {
    const move = `${riding ? "rider" : "play"} ${rank}`;
    const label = riding ? text.rideCard(rank) : text.playCard(rank);
    return cardButton(move, label, card(rank, suits[at]), String(rank % 10));
  });
  const actions = riding ? riderButtons(position, onMove) : mainButton(position, onMove);
  if (riding) {
    const back = h(
      "span",
      { class: "slot blind" },
      cardBack(),
      h("span", { class: "card-tag" }, text.blind),
    );
    cards.push(cardButton("rider blind", text.blindRider, back, "B"));
  }
  return [h("div", { class: "hand" }, cards), h("div", { class: "actions" }, actions)];
}

/** @param {CardPosition} position @param {string} move @param {(move: string) => void} onMove */
function moveOf({ view, locked }, move, onMove) {
  return { name: move, enabled: !locked && view.legal.includes(move), act: () => onMove(move) };
}

/** What a move would bring, in two short lines. @param {CardPosition} position @param {string} move */
function caption({ view, rules }, move) {
  const offer = view.offers[move];
  if (!offer) return ["", ""];
  if ("low" in offer) return text.riderOffer(offer);
  if ("need" in offer) return text.riderOffer({ low: offer, high: offer });
  if (offer.ending) return text.endsRound(offer.ending, offer.total, rules);
  return [text.makes(offer.total), text.theirChance(offer.doubled)];
}

/** @param {CardPosition} position @param {(move: string) => void} onMove */
function mainButton(position, onMove) {
  const { view, players } = position;
  if (!view.legal.length) {
    return h(
      "p",
      { class: "prompt idle" },
      view.mover !== null && text.waitingFor(players[view.mover]),
    );
  }
  if (!view.legal.includes("roll")) return goButton(position, onMove);
  const about = { ...moveOf(position, "roll", onMove), shortcut: "R", look: "button big primary" };
  return dockButton(about, view.steal ? text.rollToSteal : text.roll);
}

/** @param {CardPosition} position @param {(move: string) => void} onMove */
function goButton(position, onMove) {
  const { legal, go } = position.view;
  const stakes = legal.includes("go") && go ? text.goStakes(go) : text.goNotYet;
  const about = { ...moveOf(position, "go", onMove), shortcut: "G", look: "button big primary" };
  return dockButton(about, twoLines(text.go, stakes));
}

/** @param {CardPosition} position @param {(move: string) => void} onMove */
function riderButtons(position, onMove) {
  if (!position.view.legal.includes("rider none")) {
    return h("p", { class: "prompt" }, text.pickRider);
  }
  const stakes = caption(position, "rider none").join(" ");
  const about = { ...moveOf(position, "rider none", onMove), look: "button big" };
  return dockButton(about, twoLines(text.noRider, stakes));
}

/**
 * @typedef {object} Table
 * @property {boolean} blind Whether the rider came off the deck.
 * @property {() => void} toggleBlind
 * @property {(move: string) => void} onMove
 * @property {() => void} onUndo
 */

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

/**
 * The game knows ranks only, so the cards in sight are given suits here. The two seats take them
 * from opposite ends, so that a card keeps its suit from hand to table and no card is seen twice.
 * @param {import("../../payloads.js").CardsView} view
 */
export function suitsOf({ table, laid_by, rider, hand, seat }) {
  /** @type {Record<number, number[]>} */
  const unused = {};
  /** @param {number} rank @param {number | null} holder */
  const take = (rank, holder) => {
    unused[rank] ??= [0, 1, 2, 3].map((suit) => (suit + rank + 3) % 4);
    return (holder === 1 ? unused[rank].pop() : unused[rank].shift()) ?? 0;
  };
  const onTable = table.map((rank, at) => take(rank, laid_by[at]));
  const fromHand = rider?.card && !rider.blind ? take(rider.card, rider.seat) : 0;
  const inHand = hand.map((rank) => take(rank, seat));
  return { table: onTable, hand: inHand, rider: rider?.blind ? take(rider.card, 0) : fromHand };
}
