/** How this browser's players did in their finished games. Each game is reviewed only once. */

import { host } from "../../host.js";
import { ApiError, isRefusal, isUnreached } from "../../lib/api.js";
import { finishedCopy } from "../../lib/device-copies.js";
import { LEVELS, labelOf } from "../../lib/players.js";
import { keptGames, summaries } from "../../lib/seats.js";
import { recall, remember } from "../../lib/storage.js";
import { catalogue, t } from "../../lib/words.js";
import { botPlayed } from "../../play/ladder.js";

/** @import { Tokens } from "../../lib/seats.js" */
/** @import { PlayerHabits, Status, Summary } from "../../payloads.js" */
/**
 * @typedef {{room: Summary, tokens: Tokens}} Finished
 * @typedef {{room: Summary, seat: number, grading: PlayerHabits | null, rivals: PlayerHabits | null}} Result
 *   The player's grading and the opponent's are null if the game was not reviewed.
 */

export const MOST_REVIEWED = 50;
const REFUSED = 422;
// Raise this when the coach grades differently, so that games are reviewed afresh.
const GRADING = 5;

/** Oldest first. Games played on from a review are left out, or early moves would count twice.
 * @param {string} game @returns {Promise<Finished[]>} */
export async function finishedGames(game) {
  const kept = new Map(keptGames().map((each) => [each.id, each]));
  const own = [...kept.values()].filter(({ playedOn }) => !playedOn);
  const rooms = await summaries(own, { orLastKnown: true });
  const finished = rooms
    .reverse()
    .filter((room) => room.over && room.game === game)
    .map((room) => ({ room, tokens: kept.get(room.id)?.tokens ?? [] }));
  return withoutCopies(finished).sort((one, other) => one.room.updated - other.room.updated);
}

/** Of a game and its imported copies, keep the one with fewest seats here: it shows who sat where.
 * @param {Finished[]} games */
function withoutCopies(games) {
  const seats = (/** @type {Finished} */ { tokens }) => tokens.filter(Boolean).length;
  const ranked = [...games].sort(
    (one, other) => seats(one) - seats(other) || one.room.created - other.room.created,
  );
  return ranked.filter(
    (game) => game === ranked.find(({ room }) => room.fingerprint === game.room.fingerprint),
  );
}

/**
 * Have the coach grade the latest of these games, where it has not yet. One that it cannot grade
 * is passed over.
 * @param {Finished[]} games All of one game.
 * @param {object} how
 * @param {AbortSignal} how.signal
 * @param {(done: number, all: number) => void} how.onReview
 * @param {(solving: Status | null) => void} how.onWait
 */
export async function reviewLatest(games, { signal, onReview, onWait }) {
  const known = gradings(games);
  /** @param {Finished} game */
  const isOutplaying = ({ room }) => known[keyOf(room)]?.[room.seat ?? 0]?.outplayed;
  // An older game can still earn the mark for outplaying its bot. Perfect cannot be outplayed.
  const older = games
    .slice(0, -MOST_REVIEWED)
    .filter(({ room }) => LEVELS.slice(0, -1).includes(botPlayed(room) ?? ""));
  const wanted = [...games.slice(-MOST_REVIEWED), ...older];
  for (const [done, { room, tokens }] of wanted.entries()) {
    const key = keyOf(room);
    if (known[key] || !room.solvable || isOutOfReach(room)) continue;
    const hasMark = wanted.some(
      (each) => isOutplaying(each) && botPlayed(each.room) === botPlayed(room),
    );
    if (done >= MOST_REVIEWED && hasMark) continue;
    onReview(done, wanted.length);
    const asking = { token: tokens.find(Boolean), signal, onWait };
    const graded = await host.call("habits", { room: room.id }, asking).catch(skip);
    if (graded) known[key] = graded.players;
    const current = wanted.map((each) => [keyOf(each.room), known[keyOf(each.room)]]);
    remember(`showings.${room.game}`, Object.fromEntries(current));
  }
}

/** @param {Summary} room */
function isOutOfReach({ id }) {
  return host.trouble() && host.shares(id) && !finishedCopy(id);
}

/** @param {Finished[]} games @returns {Record<string, PlayerHabits[]>} */
function gradings(games) {
  return recall(`showings.${games[0]?.room.game}`, {});
}

/** The results of everyone who played here, by name, with the gradings that are at hand.
 * @param {Finished[]} games All of one game. */
export function resultsByPlayer(games) {
  const known = gradings(games);
  /** @type {Map<string, Result[]>} */
  const results = new Map();
  for (const { room, tokens } of games) {
    const seats = [...room.people.keys()].filter((each) => tokens[each] && room.people[each]);
    for (const seat of seats) {
      const isAlone = seats.length === 1;
      const name = isAlone && !room.named[seat] ? t("You") : labelOf(room, room.names[seat]);
      const [grading, rivals] = [seat, 1 - seat].map((each) => known[keyOf(room)]?.[each] ?? null);
      const result = { room, seat, grading, rivals };
      results.set(name, [...(results.get(name) ?? []), result]);
    }
  }
  return results;
}

/** At a real table even a finished game can be undone, which changes its `seq`.
 * A grading holds sentences, so each language has its own.
 * @param {Summary} room */
function keyOf({ id, seq }) {
  return `${id}/${seq}/${GRADING}/${catalogue.language}`;
}

/** After a failed grading: an empty one if refused, or null to try at the next visit.
 * An error that is not about this game is thrown on. @param {unknown} error */
function skip(error) {
  if (isRefusal(error, REFUSED)) return { players: [] };
  if (error instanceof ApiError && error.ours && !isUnreached(error)) return null;
  throw error;
}
