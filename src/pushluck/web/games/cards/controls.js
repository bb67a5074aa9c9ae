/** The card game's buttons: the player's own hand, and what can be done with it. */

import { h, spoken } from "../../lib/dom.js";
import { span } from "../../lib/format.js";
import { t } from "../../lib/words.js";
import { dockButton, moveOf, twoLines } from "../dock.js";
import { betSlip } from "./bet.js";
import { isClimax } from "./centre.js";
import { card, cardBack } from "./pieces.js";
import { aCard } from "./sentences.js";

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
  if (isClimax(view)) return h("div", { class: "actions" }, mainButton(position, onMove));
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
    const label = riding
      ? t("Add {card} as the rider", { card: aCard(rank) })
      : t("Play {card}", { card: aCard(rank) });
    return cardButton(move, label, card(rank, suits[at]), String(rank % 10));
  });
  const actions = riding ? riderButtons(position, onMove) : mainButton(position, onMove);
  if (riding) {
    const back = h(
      "span",
      { class: "slot blind" },
      cardBack(),
      h("span", { class: "card-tag" }, t("Blind")),
    );
    cards.push(cardButton("rider blind", t("Blind rider"), back, "B"));
  }
  return [h("div", { class: "hand" }, cards), h("div", { class: "actions" }, actions)];
}

/** What a move would bring, in two short lines. @param {CardPosition} position @param {string} move */
function caption({ view, rules }, move) {
  const offer = view.offers[move];
  if (!offer) return ["", ""];
  if ("low" in offer) return riderOffer(`${offer.low.total}+?`, offer.low, offer.most);
  if ("need" in offer) return riderOffer(offer.need, offer, offer.chance && offer.pays);
  const { total, ending, doubled } = offer;
  if (!ending)
    return [t("Total {total}", { total }), doubled ? t("They can win ×2") : t("Their turn")];
  const { kind, points } = ending;
  if (kind === "exact" && rules.steal !== "off")
    return [t("{total}! You gain {points}", { total, points }), t("they may steal")];
  return [
    kind === "exact" ? t("Exactly {total}", { total }) : t("Bust prize"),
    t("you gain {points}", { points }),
  ];
}

/** @param {number | string} need @param {import("../../payloads.js").StakesJson} least @param {number} most */
function riderOffer(need, { pays, miss_points: points }, most) {
  if (!most) return [t("Sure miss:"), t("you gain {points}", { points })];
  return [t("They need {need}", { need }), t("to win {prize}", { prize: span(pays, most) })];
}

/** @param {CardPosition} position @param {(move: string) => void} onMove */
function mainButton(position, onMove) {
  const { view, players } = position;
  if (view.mover === null) return h("p", { class: "prompt idle" });
  if (!view.legal.length) {
    const bet = view.phase !== "play" && betSlip(position);
    return h(
      "p",
      { class: "prompt idle" },
      t("Waiting for {who}…", { who: players[view.mover] }).replace("……", "…"),
      bet,
    );
  }
  if (!view.legal.includes("roll")) return goButton(position, onMove, betSlip(position));
  const about = {
    ...moveOf(position, "roll", onMove),
    shortcut: "R",
    look: "button big primary bet",
  };
  return dockButton(about, view.steal ? t("Roll to steal") : t("Roll the d20"), betSlip(position));
}

/** @param {CardPosition} position @param {(move: string) => void} onMove @param {Node | null} [bet] */
export function goButton(position, onMove, bet) {
  const look = `button big primary${bet === undefined ? "" : " bet"}`;
  const notYet = position.view.legal.includes("go") ? undefined : t("play a card first");
  const about = { ...moveOf(position, "go", onMove), shortcut: "G", look };
  return dockButton(about, twoLines(t("Go for it"), notYet), bet);
}

/** @param {CardPosition} position @param {(move: string) => void} onMove */
function riderButtons(position, onMove) {
  if (!position.view.legal.includes("rider none")) {
    return h("p", { class: "prompt" }, t("Pick the rider"), betSlip(position));
  }
  const stakes = caption(position, "rider none").join(" ");
  const about = { ...moveOf(position, "rider none", onMove), look: "button big bet" };
  return dockButton(about, twoLines(t("No rider"), stakes));
}

/**
 * The game knows ranks only, so the cards in sight are given suits here. The two seats take them
 * from opposite ends, so that a card keeps its suit from hand to table and no card is seen twice.
 * The hand takes last, so that both players see the same table.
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
  const ofRider = rider?.card ? take(rider.card, rider.blind ? null : rider.seat) : 0;
  return { table: onTable, rider: ofRider, hand: hand.map((rank) => take(rank, seat)) };
}
