/** Finding all of this browser's games, with the rematches that a friend has begun. */

import { explain } from "./api.js";
import { fetchSummaries, keepRematch, keptGame, keptGames, summaries, syncSeats } from "./seats.js";

/** @import { Tokens } from "./seats.js" */
/** @import { Summary } from "../payloads.js" */

const GAMES_TO_TRY = 100;
const REFRESH_MS = 4000;

/** The latest first, and the ids of any that cannot be opened. @param {number} [most] */
export async function myGames(most) {
  await syncSeats();
  const { rooms, damaged } = await fetchSummaries(keptGames().slice(0, most));
  const found = await withRematches(rooms.filter((room) => room !== null));
  return { rooms: found.sort((one, other) => other.updated - one.updated), damaged };
}

/** These games and all that follow them, in which the player's seat is now kept. @param {Summary[]} rooms */
async function withRematches(rooms) {
  const all = [...rooms];
  let newest = rooms;
  while (newest.length) {
    const following = newest.flatMap(({ id, rematch }) => {
      if (!rematch || all.some((room) => room.id === rematch)) return [];
      const kept = keptGame(rematch) ?? keptGame(id);
      return kept ? [{ id: rematch, tokens: kept.tokens }] : [];
    });
    newest = await claimSeats(following);
    all.push(...newest);
  }
  return all;
}

/** Before a game is shown, get back any seat that this browser has in it. @param {string} id */
export async function findSeat(id) {
  const syncing = syncSeats();
  if (!keptGame(id)) await syncing;
  if (keptGame(id)) return;
  // It may be a rematch, which the tokens of an earlier game open.
  const earlier = new Map(keptGames().map(({ tokens }) => [tokens.find(Boolean), tokens]));
  const tries = [...earlier.values()].slice(0, GAMES_TO_TRY).map((tokens) => ({ id, tokens }));
  await claimSeats(tries).catch(explain);
}

/** @param {{id: string, tokens: Tokens}[]} tries */
async function claimSeats(tries) {
  const { rooms } = await fetchSummaries(tries);
  for (const [at, room] of rooms.entries()) {
    if (room) await keepRematch(room.id, tries[at].tokens, awaitsMe(room) ? 0 : undefined);
  }
  return rooms.filter((room) => room !== null);
}

/** Whether this is a rematch that a friend asked for, and waits in. @param {Summary} room */
export function awaitsMe({ absent, seat, over }) {
  return !over && seat !== null && absent[seat];
}

/** The game that now follows this one, if it is unfinished. @param {string} id */
export async function unfinishedRematch(id) {
  const kept = keptGame(id);
  const games = await withRematches(await summaries(kept ? [kept] : []));
  return games.slice(1).find(({ over }) => !over);
}

/**
 * A friend can ask for a rematch at any time, so look again while an element is on the page.
 * @param {Element} element
 * @param {() => Promise<unknown>} refresh
 */
export function poll(element, refresh) {
  setTimeout(async () => {
    if (!element.isConnected) return;
    if (!document.hidden) await refresh().catch(explain);
    poll(element, refresh);
  }, REFRESH_MS);
}
