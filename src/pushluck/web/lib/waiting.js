/**
 * The one policy for waiting. A wait that shows no progress says so, is begun again, and in the
 * end is given up with a sentence that names what did not come.
 */

import { stillTrying } from "./announce.js";
import { ApiError } from "./api.js";
import { backOff } from "./back-off.js";
import { t } from "./words.js";

export const OFFLINE = t(
  "The server cannot be reached. Check your connection, and that pushluck is running.",
);
export const NOT_LOADED = t(
  "Part of the page did not arrive. Check your connection, and try again.",
);
const NO_DOWNLOAD = t("Nothing is arriving from this site. Check your connection, and try again.");
const STUCK = t("That got stuck on this device. Close some tabs and try again: nothing is lost.");

/**
 * By what is awaited: after how many seconds of silence the player is told, after how many a first
 * try is given up, and what is said in the end. Each further try is allowed as long again.
 */
const WAITS = {
  reply: { late: 1, limit: 3, why: OFFLINE },
  // A server holds a slow request for some seconds before it answers "waiting".
  heldReply: { late: 7, limit: 9, why: OFFLINE },
  longReply: { late: 8, limit: 60, why: OFFLINE },
  pagePart: { late: 2, limit: 6, why: NOT_LOADED },
  download: { late: 8, limit: 20, why: NO_DOWNLOAD },
  device: { late: 8, limit: 60, why: STUCK },
};
const TRIES = 3;

/**
 * @typedef {keyof typeof WAITS} Awaited
 * @typedef {object} Try
 * @property {(awaited?: Awaited) => void} heard Call it at each sign of progress.
 * @property {AbortSignal} stalled Aborted when this try is given up.
 * @property {boolean} isRetry
 *
 * @typedef {object} How
 * @property {boolean} [inBackground] Nobody is held up, so nothing is said.
 * @property {AbortSignal} [signal] Once it is aborted, nothing more is said or tried.
 * @property {(isRetry: boolean) => unknown} [before] Comes before each try, and is not timed.
 * @property {(error: unknown) => boolean} [mayPass] Whether a try that failed is worth another.
 */

/**
 * Run `attempt`, and begin it again if it shows no progress for too long.
 * @template Value
 * @param {Awaited} first What is awaited as each try begins.
 * @param {(now: Try) => Promise<Value>} attempt
 * @param {How} [how]
 * @returns {Promise<Value>}
 */
export async function withRetries(first, attempt, { inBackground, signal, before, mayPass } = {}) {
  /** @type {(() => void) | null} */
  let stopSaying = null;
  function hush() {
    stopSaying?.();
    stopSaying = null;
  }

  /** @param {number} tried @param {AbortController} stall @returns {Promise<Value>} */
  function tryOnce(tried, stall) {
    let [awaited, silence, ticking] = [first, 0, 0];
    /** @type {Try["heard"]} */
    const heard = (next = awaited) => {
      [awaited, silence] = [next, 0];
      hush();
    };
    /** @type {Promise<never>} */
    const silent = new Promise((_, giveUp) => {
      // Ticks are counted, not read from the clock, so that time spent asleep does not count.
      ticking = setInterval(() => {
        const isLate = ++silence >= WAITS[awaited].late;
        if (isLate && !inBackground && !signal?.aborted) stopSaying ??= stillTrying(0);
        if (silence < WAITS[awaited].limit * tried) return;
        giveUp(new ApiError(WAITS[awaited].why, 0));
        stall.abort();
      }, 1000);
    });
    const trying = (async () => attempt({ heard, stalled: stall.signal, isRetry: tried > 1 }))();
    return Promise.race([silent, trying]).finally(() => clearInterval(ticking));
  }

  signal?.addEventListener("abort", hush);
  try {
    for (let tried = 1; ; tried++) {
      await before?.(tried > 1);
      const stall = new AbortController();
      try {
        return await tryOnce(tried, stall);
      } catch (error) {
        if (tried === TRIES || !(stall.signal.aborted || mayPass?.(error))) throw error;
        if (!stall.signal.aborted) await pause(backOff(tried));
        if (signal?.aborted) throw error;
      }
    }
  } finally {
    signal?.removeEventListener("abort", hush);
    hush();
  }
}

/** @param {number} ms */
export function pause(ms) {
  return new Promise((end) => setTimeout(end, ms));
}
