/** Where a round of cards stands, in sentences. */

import { span } from "../../lib/format.js";
import { standing, whoseTurn } from "../../lib/players.js";
import { t, tn } from "../../lib/words.js";
import { FACES } from "./track.js";

/** @import { Player } from "../../lib/players.js" */
/** @import { EndingJson, StakesJson, StakesRange } from "../../payloads.js" */
/** @import { CardPosition } from "./narration.js" */

/** @param {number} rank */
export function aCard(rank) {
  return rank === 1 ? t("an ace") : t("a {rank}", { rank });
}

/** A headline and its details. @param {CardPosition} position @returns {string[]} */
export function roundInWords(position) {
  const { view, players } = position;
  const { mover, rider, stakes, go, ending, total } = view;
  if (ending) return [headlineOf(position, ending), ...endingDetails(position, ending)];
  if (mover === null && view.table.length) return [t("Game over")];
  if (mover === null)
    return [t("Shuffle and deal"), t("Three cards each, face down. Then turn one card up.")];
  const [who, other] = [players[mover], players[1 - mover]];
  if (rider && stakes)
    return [rollDue(who, stakes), rode(other, rider), onHit(who, stakes), onMiss(other, stakes)];
  if (view.phase === "rider") {
    const goes = other.you
      ? t("You go for it on {total}!", { total })
      : t("{who} goes for it on {total}!", { who: other, total });
    const adds = who.you ? t("Add a rider.") : t("{who} adds a rider.", { who });
    return go ? [goes, adds, thenNeeds(other, go), onMiss(who, go.low)] : [goes];
  }
  if (view.table.length === 1) {
    const starts = who.you ? t("You start the round.") : t("{who} starts the round.", { who });
    return [whoseTurn(who), t("The total starts with {card}.", { card: aCard(total) }), starts];
  }
  return [whoseTurn(who), lastCard(position)];
}

/** All that has just happened, to be read aloud. @param {CardPosition} position */
export function tell(position) {
  const { view, players, event } = position;
  const [headline, ...details] = roundInWords(position);
  const sentences = [/\p{P}$/u.test(headline) ? headline : `${headline}.`, ...details];
  if (view.steal) sentences.unshift(lastCard(position));
  if (view.ending) sentences.push(`${standing(players, view.scores)}.`);
  if (event?.type === "deal" && view.hand.length)
    sentences.push(t("You hold {cards}.", { cards: view.hand.map(aCard) }));
  return sentences.filter(Boolean).join(" ");
}

/** @param {Player} who @param {number[]} hand */
export function held(who, hand) {
  const cards = hand.length ? hand.map(aCard) : t("no cards");
  return who.you ? t("You held {cards}.", { cards }) : t("{who} held {cards}.", { who, cards });
}

/** @param {Player} who @param {EndingJson} ending */
export function gains(who, { kind, points }) {
  if (kind === "steal")
    return who.you
      ? tn("You steal {count} point.", "You steal {count} points.", points)
      : tn("{who} steals {count} point.", "{who} steals {count} points.", points, { who });
  return who.you
    ? tn("You gain {count} point.", "You gain {count} points.", points)
    : tn("{who} gains {count} point.", "{who} gains {count} points.", points, { who });
}

/** @param {StakesJson} stakes */
export function outOfReach({ need }) {
  return t("No roll can reach {need}.", { need });
}

/** @param {CardPosition} position @param {EndingJson} ending */
function headlineOf({ view: { total, doubled }, event }, { kind }) {
  if (kind === "exact")
    return event?.type === "roll" ? t("No steal!") : t("Exactly {total}!", { total });
  if (kind === "hit") return doubled ? t("Double hit!") : t("Hit!");
  return { miss: t("Miss!"), bust: t("Bust prize!"), steal: t("Stolen!") }[kind] ?? "";
}

/** @param {CardPosition} position @param {EndingJson} ending */
function endingDetails(position, ending) {
  const { view, players, event } = position;
  const { stakes, rider, steal } = view;
  const gain = gains(players[ending.seat], ending);
  const [who, face] = [players[view.roller ?? 0], event?.faces?.[0]];
  if (steal) return [gain, stealStakes(who, steal)];
  if (stakes && face) {
    const roll = { who, face, need: stakes.need };
    return [
      who.you
        ? t("You roll {face}, needing {need}.", roll)
        : t("{who} rolls {face}, needing {need}.", roll),
      gain,
    ];
  }
  if (stakes && rider && event?.type === "rider")
    return [rode(players[rider.seat], rider), outOfReach(stakes), gain];
  if (face)
    return [
      who.you ? t("You roll {face}.", { face }) : t("{who} rolls {face}.", { who, face }),
      gain,
    ];
  return [view.roller === null ? lastCard(position) : "", gain];
}

/** @param {CardPosition} position */
function lastCard({ view: { table, laid_by, total }, players }) {
  const [who, card] = [players[laid_by[table.length - 1] ?? 0], aCard(table[table.length - 1])];
  return who.you
    ? t("You play {card}, which makes {total}.", { card, total })
    : t("{who} plays {card}, which makes {total}.", { who, card, total });
}

/** @param {Player} who @param {{card: number, blind: boolean}} rider */
function rode(who, rider) {
  const card = aCard(rider.card);
  if (rider.blind) return t("The blind rider is {card}.", { card });
  if (!rider.card) return who.you ? t("You add no rider.") : t("{who} adds no rider.", { who });
  return who.you ? t("You add {card}.", { card }) : t("{who} adds {card}.", { who, card });
}

/** @param {Player} who @param {StakesRange} stakes */
function thenNeeds(who, { low, most }) {
  if (!most) return t("No roll can hit.");
  const bet = { who, total: low.total, prize: span(low.pays, most) };
  return who.you
    ? t("You must roll {total} plus the rider, or more, to win {prize}.", bet)
    : t("{who} must roll {total} plus the rider, or more, to win {prize}.", bet);
}

/** @param {Player} who @param {StakesJson} stakes */
function rollDue(who, { need }) {
  if (need >= FACES.length)
    return who.you ? t("You need a {need}", { need }) : t("{who} needs a {need}", { who, need });
  return who.you
    ? t("You need {need} or more", { need })
    : t("{who} needs {need} or more", { who, need });
}

/** @param {Player} who @param {StakesJson} stakes */
function onHit(who, { pays, doubled }) {
  const prize = doubled ? t("{pays} (doubled)", { pays }) : pays;
  return who.you
    ? t("On a hit you win {prize}.", { prize })
    : t("On a hit {who} wins {prize}.", { who, prize });
}

/** @param {Player} who @param {StakesJson} stakes */
function onMiss(who, { miss_points: points }) {
  return who.you
    ? t("On a miss you gain {points}.", { points })
    : t("On a miss {who} gains {points}.", { who, points });
}

/** @param {Player} who @param {{need: number, takes: number}} steal */
function stealStakes(who, { need, takes }) {
  return who.you
    ? tn(
        "But on a roll of {need}, you steal {count} point!",
        "But on a roll of {need}, you steal {count} points!",
        takes,
        { need },
      )
    : tn(
        "But on a roll of {need}, {who} steals {count} point!",
        "But on a roll of {need}, {who} steals {count} points!",
        takes,
        { who, need },
      );
}
