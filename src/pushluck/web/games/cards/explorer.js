/** Setting up a position of the card game. The server says if no game can reach it. */

import { button, select, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { numberField, numberProblem } from "../number-field.js";
import { create as createGoMap } from "./go-map.js";
import { cardIndex } from "./pieces.js";

/** @import { ExplorerForm, Setup } from "../explorer-setup.js" */

export const usual = { mine: 40, theirs: 62, table: [4, 2], hand: [1, 3, 5], rider: false };
export const styles = ["games/cards/explorer.css"];

/** @type {ExplorerForm["create"]} */
export function create(given, { target, pieces, isPublished, signal, change }) {
  const { ranks, hand_size: dealt } = /** @type {{ranks: number[], hand_size: number}} */ (pieces);
  /** @type {Setup} */
  const setup = { ...usual, ...given };
  if (!given.hand) setup.hand = fittedHand(setup);

  function problem() {
    const odd = [...setup.table, ...setup.hand].find((card) => !ranks.includes(card));
    if (odd !== undefined)
      return t("“{typed}” is not a card. A card is an ace, 2, 3, 4, 5 or 10.", { typed: odd });
    return typeof setup.rider === "string"
      ? t("This link has rider={typed}, which is neither true nor false.", { typed: setup.rider })
      : numberProblem(setup);
  }

  /** @param {Setup} changes */
  function lay(changes) {
    change({ ...changes, hand: fittedHand({ ...setup, ...changes }) });
  }

  function controls() {
    const { table, hand } = setup;
    const isFull = table.length > 2 * dealt;
    const add = () => isFull || lay({ table: [...table, spareCard([...table, ...hand])] });
    const remove = () => table.length > 1 && lay({ table: table.slice(0, -1) });
    const actions = h(
      "div",
      { class: "actions", "data-repeats": "" },
      button(t("Add a card"), add, { "aria-disabled": isFull }),
      button(t("Take one back"), remove, { "aria-disabled": table.length < 2 }),
    );
    return [
      numberField(t("Your score"), setup.mine, target - 1, (mine) => change({ mine })),
      numberField(t("Opponent’s score"), setup.theirs, target - 1, (theirs) => change({ theirs })),
      h(
        "div",
        { class: "card-pickers stack tight" },
        row("table", t("The table (tap a card to change it)"), (at) =>
          at ? t("Card played {number}", { number: at }) : t("Up-card"),
        ),
        actions,
        row("hand", t("Your hand"), (at) => t("Card {number} of your hand", { number: at + 1 })),
      ),
      toggle(t("Your opponent has just gone for it"), setup.rider === true, (rider) =>
        lay({ rider }),
      ),
    ];
  }

  /** @param {"table" | "hand"} place @param {string} legend @param {(at: number) => string} nameOf */
  function row(place, legend, nameOf) {
    /** @type {number[]} */
    const cards = setup[place];
    const selects = cards.map((chosen, at) => {
      // A link may name a card that does not exist. It stays on show until it is changed.
      const offered = [...new Set([...ranks, chosen])];
      return select(
        offered.map((rank) => [String(rank), cardIndex(rank)]),
        String(chosen),
        (rank) => lay({ [place]: cards.with(at, Number(rank)) }),
        { "aria-label": nameOf(at) },
      );
    });
    const content = h(
      "div",
      { class: "card-row row" },
      selects.length ? selects : t("You have played all your cards."),
    );
    return h("fieldset", { class: "choices" }, h("legend", {}, legend), content);
  }

  /** The hand, grown or shrunk to what the table leaves in it. @param {Setup} setup */
  function fittedHand({ table, hand, rider }) {
    // Players lay cards in turn, and the latest act was the opponent's.
    const size = dealt - Math.floor((table.length - 1 + Number(rider === true)) / 2);
    const fitted = hand.slice(0, Math.max(0, size));
    while (fitted.length < size) fitted.push(spareCard([...table, ...fitted]));
    return fitted;
  }

  /** A low card that is not in sight twice already. @param {number[]} inSight */
  function spareCard(inSight) {
    return ranks.find((rank) => inSight.filter((card) => card === rank).length < 2) ?? ranks[0];
  }

  /** Begun after the first answer, which it would otherwise hold up. @type {ReturnType<typeof createGoMap> | undefined} */
  let goMap;
  function onAnswer() {
    if (isPublished) goMap ??= createGoMap(signal);
  }

  function figure() {
    const { table, hand, rider } = setup;
    const total = table.reduce(
      (/** @type {number} */ sum, /** @type {number} */ card) => sum + card,
      0,
    );
    const mayGo = !rider && table.length > 1 && hand.length > 0;
    return goMap?.(mayGo ? { total, biggest: Math.max(...hand) } : undefined) ?? null;
  }

  return { setup, problem, controls, onAnswer, figure };
}
