/** Requests to the server. A failure is an ApiError whose message a player can read. */

import { text } from "../text/common.js";
import { address } from "./address.js";
import { stillTrying, toast } from "./announce.js";

/** How long each try waits for its answer to begin, where a request is safe to send again. */
const TRIES_MS = [3000, 7000, 10_000];
const LONGEST_WAIT_MS = 20_000;
const RETRY_PAUSE_MS = 300;
const LATE_MS = 1200;
/** The longest that the server holds a request before it answers "waiting". */
const HELD_MS = 6000;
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
 * The static site has no server, and puts its own ways to ask and to watch a room here.
 * @type {{request?: typeof request, connect?: typeof import("../play/connection.js").connect}}
 */
export const transport = {};

/**
 * Sends a file as it is, and any other body as JSON. Returns the answer's JSON, or else its text.
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {object} [options]
 * @param {unknown} [options.body]
 * @param {string | null} [options.token]
 * @param {boolean} [options.repeatable] Whether it does no harm if it arrives twice, as with a GET.
 * @param {boolean} [options.held] Whether the server may hold it while it works something out.
 * @returns {Promise<any>}
 */
export async function request(method, path, options = {}) {
  if (transport.request) return transport.request(method, path, options);
  const { body, token, repeatable = method === "GET", held = false } = options;
  const headers = new Headers();
  // A proxy that asks for a password needs the Authorization header for itself.
  if (token) headers.set("X-Seat-Token", token);
  const isFile = body instanceof Blob;
  if (body) headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  const message = { method, headers, body: isFile ? body : JSON.stringify(body) };
  const allowance = held ? HELD_MS : 0;
  const tries = repeatable ? [...TRIES_MS] : [LONGEST_WAIT_MS];
  const stopSaying = stillTrying(LATE_MS + allowance);
  try {
    for (;;) {
      try {
        return await send(path, message, Number(tries.shift()) + allowance);
      } catch (error) {
        if (!(tries.length && error instanceof ApiError && UNREACHED.includes(error.status)))
          throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE_MS));
    }
  } finally {
    stopSaying();
  }
}

/**
 * Ask again for as long as the answer is "still working". The server holds each request a while
 * before it says so, so no pause is needed here.
 * @param {string} path
 * @param {object} how
 * @param {AbortSignal} how.signal Once it is aborted, neither an answer nor an error ever comes.
 * @param {string | null} [how.token]
 * @param {unknown} [how.body] A body makes it a POST.
 * @param {(solving: import("../payloads.js").Status | null, share?: number) => void} [how.onWait]
 *   `share` is how much of the answer itself is done, where that is known.
 * @returns {Promise<any>}
 */
export async function whenReady(path, { signal, token, body, onWait }) {
  const options = { body, token, repeatable: true, held: true };
  while (!signal.aborted) {
    const answer = await request(body ? "POST" : "GET", path, options).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (signal.aborted) break;
    if (!answer.waiting) return answer;
    onWait?.(answer.solving, answer.share);
  }
  return new Promise(() => {});
}

/** @param {string} path @param {RequestInit} message @param {number} waitMs */
async function send(path, message, waitMs) {
  const giveUp = new AbortController();
  let timer = setTimeout(() => giveUp.abort(), waitMs);
  let response;
  let answer;
  try {
    response = await fetch(address(path, "request"), { ...message, signal: giveUp.signal });
    clearTimeout(timer);
    timer = setTimeout(() => giveUp.abort(), LONGEST_WAIT_MS);
    const isJson =
      response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
    answer = await (isJson ? response.json() : response.text());
  } catch {
    throw new ApiError(text.offline, 0);
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return answer;
  const { status, headers } = response;
  const wantsPassword = status === 401 && headers.get("WWW-Authenticate") !== "Bearer";
  if (wantsPassword) throw new ApiError(text.signIn, status);
  if (typeof answer?.error === "string") throw new ApiError(answer.error, status, true);
  throw new ApiError(text.serverTrouble, status);
}

/** Whether our own server refused with this status. @param {unknown} error @param {number} status */
export function isRefusal(error, status) {
  return error instanceof ApiError && error.ours && error.status === status;
}

/** Answers whether it worked, and shows why if not. @param {() => unknown} action */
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
