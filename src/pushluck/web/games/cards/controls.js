/** The card game's buttons: the player's own hand, and what can be done with it. */

import { h, spoken } from "../../lib/dom.js";
import { span } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { dockButton, moveOf, twoLines } from "../dock.js";
import { betSlip } from "./bet.js";
import { isClimax } from "./centre.js";
import { card, cardBack, d20, fan } from "./pieces.js";
import { aCard } from "./sentences.js";

/** @import { PlayOffer, StakesJson } from "../../payloads.js" */
/** @import { Cover } from "../game.js" */
/** @import { CardPosition } from "./narration.js" */
/** @typedef {{move: string, label: string, face: Node, shortcut?: string}} Choice */

/** @param {CardPosition} position @param {(move: string) => void} [onMove] */
export function handControls(position, onMove) {
  const { view, players, cover } = position;
  if (!onMove) return h("div", { class: "hand" }, facesOf(view));
  if (view.mover === null) return h("p", { class: "prompt" });
  const who = players[view.mover];
  if (cover && cover.state !== "open") {
    const pass = [icon("phone"), h("span", {}, t("Pass the device to {who}", { who }))];
    return [
      coverButton(position, cover),
      h("p", { class: "pass-on row centred" }, cover.state === "closed" && !cover.isHeld && pass),
    ];
  }
  if (view.legal.includes("roll")) return rollButton(position, onMove);
  if (view.phase !== "play" && !view.legal.length) {
    const waiting = t("Waiting for {who}…", { who }).replace("……", "…");
    return [
      !isClimax(view) && h("div", { class: "hand" }, facesOf(view)),
      h("p", { class: "prompt" }, waiting, betSlip(position)),
    ];
  }
  const buttons = choicesOf(view).map((choice, at) => choiceButton(position, choice, at, onMove));
  const points = view.phase === "rider" && view.go?.low.miss_points;
  const miss = points && t("On a miss you gain {points}.", { points });
  return [
    cover && coverButton(position, cover),
    miss && h("p", { class: "ask" }, h("b", {}, t("Pick the rider.")), " ", miss),
    h("div", { class: "hand" }, buttons),
  ];
}

/** @param {CardPosition["view"]} view */
function facesOf(view) {
  const suits = suitsOf(view).hand;
  return view.hand.map((rank, at) => card(rank, suits[at]));
}

/** They lie in one row and look alike, so that none seems to be advised.
 * @param {CardPosition["view"]} view @returns {Choice[]} */
function choicesOf(view) {
  const isRider = view.phase === "rider";
  const cards = facesOf(view).map((face, at) => {
    const rank = view.hand[at];
    const label = isRider
      ? t("Add {card} as the rider", { card: aCard(rank) })
      : t("Play {card}", { card: aCard(rank) });
    return { move: `${view.phase} ${rank}`, label, face, shortcut: String(rank % 10) };
  });
  if (!isRider) {
    const face = h("span", { class: "tile" }, d20(null), t("Go for it"));
    return [...cards, { move: "go", label: t("Go for it"), face, shortcut: "G" }];
  }
  const tag = h("span", { class: "card-tag" }, t("Blind"));
  const back = h("span", { class: "slot blind" }, cardBack(), tag);
  const blind = { move: "rider blind", label: t("Blind rider"), face: back, shortcut: "B" };
  const face = h("span", { class: "tile" }, t("No rider"));
  const none = { move: "rider none", label: t("No rider"), face };
  return view.legal.includes(none.move) ? [...cards, blind, none] : [...cards, blind];
}

/** @param {CardPosition} position @param {Choice} choice @param {number} at @param {(move: string) => void} onMove */
function choiceButton(position, { move, label, face, shortcut }, at, onMove) {
  const [first, second] = caption(position.view, move);
  const id = `caption-${at}`;
  const offer = position.view.offers[move];
  const look = offer && "steal" in offer && offer.steal ? "piece-button risky" : "piece-button";
  return dockButton(
    { ...moveOf(position, move, onMove), shortcut, describedBy: id, look },
    h("span", { "aria-hidden": true }, face),
    spoken(label),
    h("span", { class: "caption", id, "aria-hidden": true }, h("b", {}, first), " ", second),
  );
}

/** What a move would bring, with the main thing first. @param {CardPosition["view"]} view @param {string} move */
function caption(view, move) {
  if (move === "go") return goCaption(view);
  const offer = view.offers[move];
  if (!offer) return [];
  if ("low" in offer) return riderCaption(`${offer.low.total}+?`, offer.low, offer.most);
  if ("need" in offer) return riderCaption(offer.need, offer, offer.chance && offer.pays);
  return cardCaption(view, offer);
}

/** @param {CardPosition["view"]} view @param {PlayOffer} offer */
function cardCaption(view, { total, ending, doubled, steal }) {
  if (!ending) {
    const sum = t("Total {total}", { total });
    return doubled && !view.doubled ? [sum, t("They can win ×2.")] : [sum];
  }
  const { kind, points } = ending;
  if (kind === "bust") return [t("Bust prize!"), t("You gain {points}.", { points })];
  const gain = t("{total}! You gain {points}.", { total, points });
  if (!steal) return [gain];
  const { need, takes } = steal;
  return takes > points
    ? [gain, t("If they roll {need}, they take all {takes}.", { need, takes })]
    : [gain, t("If they roll {need}, they take only the {takes}.", { need, takes })];
}

/** @param {CardPosition["view"]} view */
export function goCaption({ go, legal }) {
  if (!legal.includes("go")) return legal.length ? ["", t("Play a card first.")] : [];
  if (!go) return [];
  const { pays, miss_points: points } = go.low;
  if (!go.most) return [t("No roll can hit."), t("They gain {points}.", { points })];
  return [
    pays < go.most ? t("Win {pays} or more.", { pays }) : t("Win {pays}.", { pays }),
    t("Miss, and they gain {points}.", { points }),
  ];
}

/** @param {number | string} need @param {StakesJson} least @param {number} most */
function riderCaption(need, { pays, miss_points: points }, most) {
  if (!most) return [t("Sure miss!"), t("You gain {points}.", { points })];
  return [t("They need {need}", { need }), t("to win {prize}", { prize: span(pays, most) })];
}

/** @param {CardPosition} position @param {(move: string) => void} onMove */
function rollButton(position, onMove) {
  const look = "button big primary bet";
  const about = { ...moveOf(position, "roll", onMove), shortcut: "R", look };
  const words = position.view.steal ? t("Roll to steal") : t("Roll the d20");
  return h("div", { class: "actions" }, dockButton(about, words, betSlip(position)));
}

/** The face-down hand. It stays under the finger while the choices appear above it.
 * @param {CardPosition} position @param {Cover} cover */
function coverButton({ view }, { state, isHeld, props }) {
  const isClosed = state !== "open" && !isHeld;
  const about = {
    type: "button",
    class: ["cover button", isClosed && "primary"],
    "data-key": "cover",
    "aria-disabled": state === "played",
    "aria-keyshortcuts": "N",
    ...props,
  };
  if (isHeld) return h("button", about, twoLines(t("Slide to your choice"), t("and let go")));
  if (!isClosed) return h("button", about, t("Hide my cards"));
  const words = twoLines(t("Hold to see my cards"), t("or tap to turn them over"));
  return h("button", about, fan(view.held[view.mover ?? 0]), words);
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
