/** Setting up a position of the card game. The server says if no game can reach it. */

import { button } from "../../lib/controls.js";
import { h, redraw } from "../../lib/dom.js";
import { text as words } from "../../text/coach-study.js";
import { text as common } from "../../text/common.js";
import { dial, dialProblem } from "./dial.js";

/** @import { Spot } from "./address.js" */

const text = words.explorer;
const RANKS = [1, 2, 3, 4, 5, 10];
const HAND_SIZE = 3;

export const usual = { mine: 40, theirs: 62, table: [4, 2], hand: [1, 3, 5], rider: false };

/** A hand is made up only if none was given. @param {Spot} given */
export function complete(given) {
  const spot = { ...usual, ...given };
  return given.hand ? spot : { ...spot, hand: fittedHand(spot) };
}

/** Why this cannot even be put to the coach. @param {Spot} spot */
export function problem(spot) {
  const odd = [...spot.table, ...spot.hand].find((card) => !RANKS.includes(card));
  if (odd !== undefined) return text.notCard(odd);
  if (typeof spot.rider === "string") return text.notSwitch(spot.rider);
  return dialProblem(spot, ["mine", "theirs"]);
}

/** @param {Spot} spot @param {number} target @param {(changes: Spot) => void} change */
export function controls(spot, target, change) {
  const cards = h("div", { class: "card-pickers" });
  const rider = h("input", { type: "checkbox", role: "switch", checked: spot.rider === true });
  rider.addEventListener("change", () => lay({ rider: rider.checked }));

  const draw = () => redraw(cards, [spot.table, spot.hand], () => pickers(spot, lay));

  /** @param {Spot} changes */
  function lay(changes) {
    change({ ...changes, hand: fittedHand({ ...spot, ...changes }) });
    draw();
  }

  draw();
  return [
    dial(text.mine, spot.mine, target - 1, (mine) => change({ mine })),
    dial(text.theirs, spot.theirs, target - 1, (theirs) => change({ theirs })),
    cards,
    h("label", { class: "switch" }, h("span", {}, text.rider), rider),
  ];
}

/** @param {Spot} spot @param {(changes: Spot) => void} lay */
function pickers({ table, hand }, lay) {
  const isFull = table.length > 2 * HAND_SIZE;
  const add = () => isFull || lay({ table: [...table, spareCard([...table, ...hand])] });
  const remove = () => table.length > 1 && lay({ table: table.slice(0, -1) });
  const buttons = h(
    "div",
    { class: "actions", "data-repeats": "" },
    button(text.addCard, add, { "data-key": "add", "aria-disabled": isFull }),
    button(text.removeCard, remove, { "data-key": "remove", "aria-disabled": table.length < 2 }),
  );
  return [
    row(text.table, table, text.tableCard, (changed) => lay({ table: changed })),
    buttons,
    row(text.hand, hand, text.handCard, (changed) => lay({ hand: changed })),
  ];
}

/**
 * @param {string} legend
 * @param {number[]} ranks
 * @param {(at: number) => string} nameOf
 * @param {(ranks: number[]) => void} onChange
 */
function row(legend, ranks, nameOf, onChange) {
  const selects = ranks.map((chosen, at) => {
    // A link may name a card that does not exist. It stays on show until it is changed.
    const options = [...new Set([...RANKS, chosen])].map((rank) =>
      h("option", { value: rank, selected: rank === chosen }, common.pieces.cardIndex(rank)),
    );
    const select = h("select", { "aria-label": nameOf(at), "data-key": nameOf(at) }, options);
    select.addEventListener("change", () => onChange(ranks.with(at, Number(select.value))));
    return select;
  });
  const content = h("div", { class: "card-row" }, selects.length ? selects : text.noHand);
  return h("fieldset", { class: "choices" }, h("legend", {}, legend), content);
}

/** The hand, grown or shrunk to what the table leaves in it. @param {Spot} spot */
function fittedHand(spot) {
  const hand = spot.hand.slice(0, Math.max(0, handSize(spot)));
  while (hand.length < handSize(spot)) hand.push(spareCard([...spot.table, ...hand]));
  return hand;
}

/** Players lay cards in turn, and the latest act was the opponent's. @param {Spot} spot */
function handSize({ table, rider }) {
  return HAND_SIZE - Math.floor((table.length - 1 + Number(rider === true)) / 2);
}

/** A low card that is not in sight twice already. @param {number[]} inSight */
function spareCard(inSight) {
  return RANKS.find((rank) => inSight.filter((card) => card === rank).length < 2) ?? RANKS[0];
}
