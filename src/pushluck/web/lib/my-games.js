/** Finding all of this browser's games, with the rematches that a friend has begun. */

import { host } from "../host.js";
import { explain } from "./api.js";
import { redraw } from "./draw.js";
import { keepCopies } from "./keep-copies.js";
import { fetchSummaries, keepGame, keptGame, keptGames, summaries, syncSeats } from "./seats.js";

/** @import { Tokens } from "./seats.js" */
/** @import { Summary } from "../payloads.js" */

/** A request can ask about 100 seats, and `claimSeats` needs one of them for a spectator. */
const TOKENS_TO_TRY = 99;
const RECENT_GAMES = 20;
const REFRESH_MS = 4000;
/** Polling stops after this long without use, so that a database metered by the hour can sleep. */
const UNUSED_MS = 3 * 60_000;

let usedAt = Date.now();
function noteUse() {
  usedAt = Date.now();
}
for (const sign of ["pointerdown", "keydown", "focus", "visibilitychange"])
  addEventListener(sign, noteUse, { capture: true });

/** The games, latest first, the ids of lost ones, and any server trouble. @param {number} [most] */
export async function myGames(most) {
  await syncSeats();
  const { rooms, ...unopened } = await fetchSummaries(keptGames().slice(0, most), {
    orLastKnown: true,
  });
  const found = rooms.filter((room) => room !== null);
  const known = new Set(found.map(({ id }) => id));
  const trouble = host.trouble();
  const followed = found.filter(({ id }) => !(trouble && host.shares(id)));
  const later = await Promise.all(followed.map((room) => gamesAfter(room, known)));
  found.push(...later.flat().filter(isMine));
  if (!trouble) keepCopies(found);
  return { rooms: found.sort((one, other) => other.updated - one.updated), ...unopened, trouble };
}

/**
 * The rematches that follow a game, in order. This browser claims any seats that it has in them.
 * @param {Summary} room
 * @param {Set<string>} [known] It stops at any of these, and adds those that it passes.
 */
export async function gamesAfter(room, known = new Set()) {
  /** @type {Summary[]} */
  const games = [];
  for (let id = room.rematch; id && !known.has(id); ) {
    known.add(id);
    const earlier = [room, ...games].flatMap((game) => keptGame(game.id)?.tokens ?? []);
    const game = await claimSeats(id, earlier.reverse());
    if (game) games.push(game);
    id = game?.rematch ?? null;
  }
  return games;
}

/** This browser's game, if any, whose rematches lead to `watched`. @param {Summary} watched */
export async function gameBefore(watched) {
  const known = new Set();
  for (const room of await summaries(keptGames().slice(0, RECENT_GAMES), { orLastKnown: true })) {
    if ((await gamesAfter(room, known)).some(({ id }) => id === watched.id)) return room;
  }
}

/** Before a game is shown, get back any seat that this browser has in it. @param {string} id */
export async function findSeat(id) {
  const syncing = syncSeats();
  if (!keptGame(id)) await syncing;
  if (keptGame(id)) return;
  // It may be a rematch, which the tokens of an earlier game open.
  const earlier = keptGames().flatMap(({ tokens }) => tokens);
  await claimSeats(id, earlier).catch(explain);
}

/**
 * Keep whichever of these tokens open a game, in place of any that no longer do. Gives the game as
 * the first of them sees it, or else as a spectator does.
 * @param {string} id @param {Tokens} earlier @param {number} [seen]
 */
export async function claimSeats(id, earlier, seen) {
  const held = new Set([...(keptGame(id)?.tokens ?? []), ...earlier].filter(Boolean));
  const tries = [...[...held].slice(0, TOKENS_TO_TRY), null];
  const { rooms } = await host.call("summarise", { rooms: tries.map((token) => ({ id, token })) });
  const room = rooms.find(Boolean);
  if (!room || !isMine(room)) return room;
  const tokens = room.names.map((_, at) => tries[rooms.findIndex((r) => r?.seat === at)] ?? null);
  const kept = keptGame(id) ?? { id, tokens: [], seen: awaitsMe(room) ? 0 : seen };
  if (String(tokens) !== String(kept.tokens)) keepGame({ ...kept, tokens });
  return room;
}

/** @param {Summary} room */
export function isMine({ seat }) {
  return seat !== null;
}

/** Whether this is a rematch that this player has yet to join. @param {Summary} room */
export function awaitsMe({ absent, seat, over }) {
  return !over && seat !== null && absent[seat];
}

/**
 * A friend can ask for a rematch at any time, so look again while somebody is using the screen.
 * @param {() => Promise<unknown>} refresh @param {AbortSignal} signal
 */
export function poll(refresh, signal) {
  setTimeout(async () => {
    if (signal.aborted) return;
    if (!document.hidden && Date.now() - usedAt < UNUSED_MS) await refresh().then(redraw, explain);
    poll(refresh, signal);
  }, REFRESH_MS);
}
