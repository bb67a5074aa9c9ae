/** What every Transport shares. A failure is an ApiError whose message a player can read. */

import { toast } from "./announce.js";

/** The statuses for a seat, and for a room, that is no longer there. */
export const GONE = [401, 404];
/** No answer at all, or a proxy's word that the server gave none. */
const UNREACHED = [0, 502, 503, 504];

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if no answer came.
   * @param {boolean} [ours] Whether our own server refused, and not a proxy in front of it.
   */
  constructor(message, status, ours = false) {
    super(message);
    this.status = status;
    this.ours = ours;
  }
}

/**
 * The same promise, but once `signal` is aborted it never settles.
 * @template Value @param {Promise<Value>} promise @param {AbortSignal} [signal]
 */
export function unlessAborted(promise, signal) {
  return promise.finally(() => signal?.aborted && new Promise(() => {}));
}

/** @param {unknown} error */
export function isUnreached(error) {
  return error instanceof ApiError && UNREACHED.includes(error.status);
}

/** Whether our own server refused with this status. @param {unknown} error @param {number} status */
export function isRefusal(error, status) {
  return error instanceof ApiError && error.ours && error.status === status;
}

/** Run it, and toast any ApiError. Gives whether it worked. @param {() => unknown} action */
export async function reporting(action) {
  try {
    await action();
    return true;
  } catch (error) {
    toast(explain(error));
    return false;
  }
}

/** The sentence to show for a failed request. Any other error is a bug, and is thrown on.
 * @param {unknown} error */
export function explain(error) {
  if (error instanceof ApiError) return error.message;
  throw error;
}

/**
 * For work that replaces the work before it. Each call aborts the last signal and gives a new one.
 * @param {AbortSignal} leaving Aborts whichever is the latest.
 */
export function signalRenewer(leaving) {
  let latest = new AbortController();
  leaving.addEventListener("abort", () => latest.abort());
  return () => {
    latest.abort();
    latest = new AbortController();
    return latest.signal;
  };
}
