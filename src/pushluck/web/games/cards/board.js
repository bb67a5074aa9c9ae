/** Don't Tell Me The Odds, on a card table. */

import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { colourOf } from "../../lib/players.js";
import { t, tn } from "../../lib/words.js";
import { dock, dockButton } from "../dock.js";
import { opponent, podium } from "../opponent.js";
import { plates } from "../plates.js";
import { centre, isClimax } from "./centre.js";
import { handControls, suitsOf } from "./controls.js";
import { tableControls } from "./keys.js";
import { moodOf, soundOf, tension, tipFor } from "./narration.js";
import { card, cardBack, fan } from "./pieces.js";
import { gains, held, tell } from "./sentences.js";
import { track } from "./track.js";

/** @import { CardEvent, CardsView } from "../../payloads.js" */
/** @import { CardPosition } from "./narration.js" */

/** @type {import("../game.js").GameUi<CardsView, CardEvent>} */
export const ui = {
  styles: ["board", "controls", "track", "centre"].map((part) => `games/cards/${part}.css`),
  board,
  tell,
  soundOf,
  tension,
  tipFor,
  keys: t(
    "Keys: 1 to 5 play a card, and 0 the ten. G goes for it, B is the blind rider, R rolls, and N moves on.",
  ),
  hands: { held, inSight },
};

/** @param {CardPosition} position @param {import("../game.js").BoardOptions} [options] @returns {HTMLElement} */
function board(position, { onMove, onUndo = () => {}, onDraft = () => {}, atTable = false } = {}) {
  const { view, locked } = position;
  const canThrow = onMove && !atTable && !locked && view.legal.includes("roll");
  const onThrow = canThrow ? () => onMove("roll") : undefined;
  const controls = () =>
    atTable && onMove
      ? tableControls(position, { onMove, onUndo, onDraft })
      : handControls(position, onMove);
  const [face, winner] = [opponent(position, (seat) => moodOf(view, seat)), podium(position)];
  const layout = h(
    "div",
    { class: ["card-layout felt", atTable && "at-table", isClimax(view) && "climax"] },
    plates(position),
    !atTable && !winner && h("div", { class: "backs" }, face, hiddenHands(position)),
    h(
      "div",
      { class: "middle" },
      h("div", { class: "deck" }, pile(view.deck)),
      h(
        "div",
        { class: "laid", role: "group", "aria-label": t("Cards on the table") },
        laidCards(position),
      ),
      h("div", { class: "discards" }, lastRoundButton(position)),
    ),
    winner ?? h("div", { class: "track-spot" }, track(position)),
    h(
      "div",
      { class: "near-side" },
      h("div", { class: "report" }, centre(position, { showsBet: atTable || !onMove, onThrow })),
      dock(position, atTable, controls),
    ),
  );
  return h("div", { class: "board card-board" }, layout);
}

/** It says who gained what, and opens the table as it was then. @param {CardPosition} position */
function lastRoundButton({ lastRound, players, rules }) {
  const ending = lastRound?.view.ending;
  if (!ending) return null;
  const act = () => {
    const then = board({ view: lastRound.view, event: lastRound.event, players, rules });
    openDialog(t("Last round"), h("div", { class: "small-board" }, then));
  };
  const label = `${t("Last round")}: ${gains(players[ending.seat], ending)}`;
  const look = `piece-button ${colourOf(players, ending.seat)}`;
  return dockButton(
    { name: "last round", enabled: true, act, look, label },
    h("b", { dir: "ltr" }, `+${ending.points}`),
    h("small", {}, t("Last round")),
  );
}

/** @param {CardPosition["view"]} view */
function inSight({ scores, mover, table, phase }) {
  if (mover === null || !["play", "rider"].includes(phase)) return {};
  return { mine: scores[mover], theirs: scores[1 - mover], table, rider: phase === "rider" };
}

/** The backs of every hand that is not on the near side. @param {CardPosition} position */
function hiddenHands({ view, players, cover }) {
  const seats = [0, 1].filter((seat) => seat !== (cover ? view.mover : view.seat));
  return seats.map((seat) => {
    const count = view.held[seat];
    const label = players[seat].you
      ? tn("You hold {count} card", "You hold {count} cards", count)
      : tn("{who} holds {count} card", "{who} holds {count} cards", count, { who: players[seat] });
    return fan(count, { role: "img", "aria-label": label });
  });
}

/** @param {number} count */
function pile(count) {
  const label = h("span", { class: "card-tag" }, t("Deck"));
  return h(
    "div",
    { role: "img", "aria-label": tn("The deck, {count} card", "The deck, {count} cards", count) },
    cardBack(),
    label,
  );
}

/** @param {CardPosition} position */
function laidCards({ view, fresh, event, lastRound }) {
  const suits = suitsOf(view);
  /** @param {number | null} seat */
  const arriving = (seat) => (seat !== null && seat === view.seat ? "from-below" : "from-above");
  const cardIsNew = fresh && (event?.type === "play" || event?.type === "deal");
  const cards = view.table.map((rank, at) => {
    const isNew = cardIsNew && at === view.table.length - 1;
    // A deal's card is a new one, even if the last round began with the same.
    const key = `${at} ${rank} ${lastRound?.seq}`;
    const props = { class: "slot", key, entrance: isNew && arriving(view.laid_by[at]) };
    return h("span", props, card(rank, suits.table[at]));
  });
  const { rider } = view;
  if (rider?.card) {
    const isNew = fresh && event?.type === "rider";
    const tag = h("span", { class: "card-tag" }, rider.blind ? t("Blind") : t("Rider"));
    const entrance = isNew && arriving(rider.blind ? null : rider.seat);
    cards.push(
      h(
        "span",
        { class: "slot rider", key: "rider", entrance },
        card(rider.card, suits.rider),
        tag,
      ),
    );
  }
  return cards.length ? cards : h("span", { class: "card gap" });
}
