/** The page's end of a worker: calls wait in line, and what they change is stored before they end. */

import { ApiError } from "../lib/api.js";
import { withRetries } from "../lib/waiting.js";
import { catalogue, t } from "../lib/words.js";
import { catchUp, commit, rooms } from "./database.js";
import { loadingBar } from "./status.js";

/**
 * @typedef {object} Call What `Worker.answer` in worker.py takes.
 * @property {string} [room] The room that it is about.
 * @property {string} [operation] Its name. It comes with `asked` and a `token`, and perhaps a file's `body`.
 * @property {object} [asked]
 * @property {string | null} [token]
 * @property {Uint8Array} [body]
 * @property {boolean} [step] Have the room's bot take a step. The payload is any trouble.
 * @property {object} [hold_up] Tell the room's watchers why its bot is not moving.
 * @property {object} [watches] The room, token and `since` of each, by key.
 *
 * @typedef {object} Answer
 * @property {number} status
 * @property {any} payload
 * @property {Record<string, {status: number, payload: any}>} news By the watch's key.
 * @property {import("./database.js").Write[]} writes
 * @property {"player" | "solver"} [bot] If the room's bot is due, the worker that can move it.
 *
 * @typedef {{isWanted(): boolean, onWait: import("../lib/transport.js").How["onWait"]}} Waiter
 * @typedef {{failure: "cut" | "blocked" | "misserved" | "python" | "death" | "left", file?: string}} Failure
 */

const UNAVAILABLE = 503;
/** A call that has lost this many workers is probably what kills them. */
const MOST_DEATHS = 2;
const TICK_MS = 250;
/** Long work that nobody has wanted for this many ticks gives way to any other. */
const LINGER_TICKS = 6;

export class Python {
  #name;
  #showLoading;
  /** @type {Worker | null} */
  #worker = null;
  /** The rooms as the worker has them, or null if it must start afresh. @type {typeof rooms | null} */
  #sent = null;
  /** @type {Promise<unknown>} */
  #line = Promise.resolve();
  /** Hears about the call being answered. @type {(message: any) => void} */
  #listen = () => {};
  /** Whether that call is long enough to report progress, and no longer wanted. */
  #isAbandoned = false;

  /** @param {"player" | "solver"} name */
  constructor(name) {
    this.#name = name;
    this.#showLoading = loadingBar(
      name === "player" ? t("Getting the games ready…") : t("Getting the coach ready…"),
    );
  }

  /** @param {() => Call} compose Called when its turn comes. @param {Waiter} [waiter] */
  call(compose, waiter) {
    /** @type {{solving: import("../payloads.js").Status | null, share: number} | undefined} */
    let progress;
    let unwantedTicks = 0;
    const onProgress = (/** @type {typeof progress} */ latest) => {
      progress = latest;
    };
    const tick = (/** @type {Waiter} */ { isWanted, onWait }) => {
      unwantedTicks = isWanted() ? 0 : unwantedTicks + 1;
      if (progress) this.#isAbandoned = unwantedTicks > LINGER_TICKS;
      if (unwantedTicks) return;
      onWait?.(progress?.solving ?? null, progress?.share);
      // Python cannot be interrupted, so getting past abandoned work takes a new worker.
      if (this.#isAbandoned) this.#stop({ failure: "left" });
    };
    const ticking = waiter && setInterval(tick, TICK_MS, waiter);
    const answer = this.#line
      .then(() => this.#storedAnswer(compose, onProgress))
      .finally(() => {
        clearInterval(ticking);
        this.#isAbandoned = false;
      });
    this.#line = answer.catch(() => {});
    return answer;
  }

  /**
   * Doing a call again is safe, since nothing of a failed try was stored.
   * @param {() => Call} compose @param {(progress: any) => void} onProgress
   */
  async #storedAnswer(compose, onProgress) {
    for (let deaths = 0; ; ) {
      await catchUp();
      const ended = await withRetries("device", (now) => this.#ask(compose(), onProgress, now));
      if ("failure" in ended) {
        if (ended.failure === "death" && ++deaths < MOST_DEATHS) continue;
        return failed(ended);
      }
      // Until its writes are stored, the worker remembers what may never have happened.
      const sent = this.#sent;
      this.#sent = null;
      if (ended.answer.writes.length && !(await commit(ended.answer.writes))) continue;
      this.#sent = sent;
      return ended.answer;
    }
  }

  /**
   * @param {Call} call
   * @param {(progress: any) => void} onProgress
   * @param {import("../lib/waiting.js").Try} now
   * @returns {Promise<{answer: Answer} | Failure>}
   */
  #ask({ body, ...call }, onProgress, { heard, stalled, isRetry }) {
    heard(this.#worker ? "device" : "download");
    stalled.onabort = () => this.#stop({ failure: "left" });
    this.#worker ??= this.#start(isRetry);
    const sent = this.#sent;
    const changed = [...new Set([...rooms.keys(), ...(sent?.keys() ?? [])])]
      .filter((id) => rooms.get(id) !== sent?.get(id))
      .map((id) => [id, rooms.get(id)]);
    const { platform, maxTouchPoints } = navigator;
    const setting = { platform, maxTouchPoints, isRetry };
    this.#worker.postMessage({
      call: { ...call, changed },
      body,
      afresh: !sent && catalogue,
      setting,
    });
    this.#sent = new Map(rooms);
    return new Promise((resolve) => {
      this.#listen = (message) => {
        if (message.answer || message.failure) resolve(message);
        else heard(message.downloaded ? "download" : "device");
        if (message.progress) onProgress(message.progress);
      };
    });
  }

  /** @param {boolean} isRetry */
  #start(isRetry) {
    const words = isRetry ? t("That stalled. Trying again…") : "";
    const url = new URL("worker.js", import.meta.url);
    const worker = new Worker(url, { type: "module", name: this.#name });
    /** @type {(message: any) => unknown} */
    const hear = (message) => {
      if (worker !== this.#worker) return;
      if (message.lock)
        return navigator.locks.request(message.lock, () => hear({ failure: "death" }));
      if (message.downloaded || "started" in message) this.#showLoading({ ...message, words });
      if (message.ready) this.#showLoading(null);
      if (message.why) console.warn(message.why);
      if (message.failure) this.#stop(message);
      else this.#listen(message);
    };
    worker.onmessage = ({ data }) => hear(data);
    // An error with no message means that the script never came.
    worker.onerror = ({ message }) => hear({ failure: message ? "python" : "cut" });
    this.#sent = null;
    this.#showLoading({ words });
    return worker;
  }

  /** End the worker, and the call that it is on. The next call starts another.
   * @param {Failure} why */
  #stop(why) {
    this.#worker?.terminate();
    this.#worker = null;
    this.#showLoading(null);
    this.#listen(why);
  }
}

/** @param {Failure} why @returns {never} */
export function failed({ failure, file = "" }) {
  const sentences = {
    cut: t("The download stopped part of the way. Check your connection, and try again."),
    blocked: t(
      "The file {file} is being blocked, most likely by this network’s filter. Ask whoever runs the network to allow this site, or use another.",
      { file },
    ),
    misserved: t(
      "This site’s host does not send {file} as it should. Reload, and if that does not help, tell whoever publishes the site.",
      { file },
    ),
    python: t(
      "The games could not run. Reload, or try an up-to-date browser. Your games are kept.",
    ),
    death: t(
      "The browser ran out of room for that. Close some tabs and try again: nothing is lost.",
    ),
    left: t("That was stopped to make way for something else. Try again."),
  };
  throw new ApiError(sentences[failure], UNAVAILABLE, true);
}
