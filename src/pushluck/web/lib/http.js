/** The Transport to a server. */

import { OPERATIONS } from "../operations.js";
import { pageAddress, requestAddress } from "./address.js";
import { ApiError, isUnreached, unlessAborted } from "./api.js";
import { keepOpen, watch } from "./socket.js";
import { OFFLINE, withRetries } from "./waiting.js";
import { catalogue, t } from "./words.js";

/** @import { How } from "./transport.js" */

/**
 * @typedef {object} Request
 * @property {string} method
 * @property {string} path
 * @property {Record<string, string>} query
 * @property {string | Blob} [body] JSON, or a file.
 * @property {boolean} slow Whether it may need the solver.
 */

/** A longer body holds a record, which takes a server a while to read. */
const USUAL_BODY_BYTES = 16_000;

/**
 * @param {string} server Its origin, or "" for the page's own.
 * @param {(isRetry: boolean, how: How) => unknown} [beforeTry]
 * @returns {import("./transport.js").Transport}
 */
export function overHttp(server, beforeTry) {
  /** The server holds a request before it answers "waiting", so no pause is needed here.
   * @param {Request} request @param {How} how */
  async function finish(request, how) {
    const { token, signal, onWait } = how;
    const before = (/** @type {boolean} */ isRetry) => beforeTry?.(isRetry, how);
    while (!signal?.aborted) {
      const answer = await withRetries(awaitedBy(request), (now) => send(request, token, now), {
        signal,
        before,
        mayPass: isUnreached,
      });
      if (!request.slow || !answer.waiting) return answer;
      if (!signal?.aborted) onWait?.(answer.solving);
    }
  }

  return {
    call(name, asked, how = {}) {
      const request = requestFor(name, asked);
      const path = requestAddress(server, request.path);
      return unlessAborted(finish({ ...request, path }, how), how.signal);
    },
    watch: (room, watcher, signal) => watch(server, room, watcher, signal),
    joinClass: (channel, signal) => keepOpen(server, "class/socket", channel, signal),
    shares: () => true,
    trouble: () => "",
    startsSlowly: false,
  };
}

/**
 * Put each of a call's arguments in the path, query or body, as its row in OPERATIONS says.
 * @param {import("./transport.js").Name} name @param {Record<string, any>} asked
 * @returns {Request}
 */
function requestFor(name, asked) {
  const { method, path: pattern, takes, slow } = OPERATIONS[name];
  const path = pattern.replace(/{(\w+)}/g, (_, part) => encodeURIComponent(asked[part]));
  const rest = Object.entries(asked).filter(([key]) => !pattern.includes(`{${key}}`));
  const inQuery = takes === "query" ? rest.filter(([, value]) => (value ?? null) !== null) : [];
  const query = Object.fromEntries(inQuery.map(([key, value]) => [key, String(value)]));
  const body = takes === "json" ? JSON.stringify(Object.fromEntries(rest)) : asked.file;
  return { method, path, query, body, slow };
}

/** Whether loading this page anew would work. */
export function pageAnswers() {
  return fetch(pageAddress()).then(
    ({ ok }) => ok,
    () => false,
  );
}

/** @param {Request} request */
function awaitedBy({ body = "", slow }) {
  if ((body instanceof Blob ? body.size : body.length) > USUAL_BODY_BYTES) return "longReply";
  return slow ? "heldReply" : "reply";
}

/**
 * Gives the answer's JSON, or else its text.
 * @param {Request} request @param {How["token"]} token @param {import("./waiting.js").Try} now
 */
async function send({ method, path, query, body }, token, { heard, stalled }) {
  const headers = new Headers({ "Accept-Language": catalogue.language });
  // A proxy that asks for a password needs the Authorization header for itself.
  if (token) headers.set("X-Seat-Token", token);
  const type = body instanceof Blob ? "application/octet-stream" : "application/json";
  if (body) headers.set("Content-Type", type);
  const url = [path, String(new URLSearchParams(query))].filter(Boolean).join("?");
  let response;
  let answer;
  try {
    response = await fetch(url, { method, headers, body, signal: stalled });
    heard("download");
    const isJson =
      response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
    answer = await (isJson ? response.json() : response.text());
  } catch {
    throw new ApiError(OFFLINE, 0);
  }
  const { ok, status } = response;
  if (ok) return status === 204 ? null : answer;
  const wantsPassword = status === 401 && response.headers.get("WWW-Authenticate") !== "Bearer";
  if (wantsPassword)
    throw new ApiError(
      t("This site wants you to sign in again. Reload the page; your games are kept."),
      status,
    );
  if (typeof answer?.error === "string") throw new ApiError(answer.error, status, true);
  throw new ApiError(t("The server could not do that just now. Try again in a moment."), status);
}
