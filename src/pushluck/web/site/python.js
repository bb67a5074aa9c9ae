/** The page's end of a worker: calls wait in line, and what they change is stored before they end. */

import { ApiError } from "../lib/api.js";
import { text } from "../text/site.js";
import { catchUp, commit, rooms } from "./database.js";

/**
 * @typedef {object} Answer What `Worker.answer` in worker.py gives.
 * @property {number} status
 * @property {any} payload
 * @property {boolean} [for_solver] The other worker has to do this.
 * @property {string | null} [busy] The room, if its bot has something to do.
 * @property {import("./database.js").Write[]} writes
 *
 * @typedef {{solving: import("../payloads.js").Status | null, share: number}} Progress
 */

const UNAVAILABLE = 503;
/** A call that has lost this many workers is probably what kills them. */
const MOST_DEATHS = 2;

export class Python {
  #name;
  #onLoad;
  /** @type {Worker | null} */
  #worker = null;
  /** The rooms as the worker has them. @type {typeof rooms} */
  #sent = new Map();
  /** Whether the worker remembers a change that was never stored. */
  #isAhead = false;
  /** @type {Promise<unknown>} */
  #line = Promise.resolve();
  /** Hears about the call being answered. @type {(message: any) => void} */
  #listen = () => {};

  /**
   * @param {"player" | "solver"} name
   * @param {(share: number | null) => void} onLoad How much has loaded, and null at the end.
   */
  constructor(name, onLoad) {
    this.#name = name;
    this.#onLoad = onLoad;
  }

  start() {
    if (this.#worker) return this.#worker;
    const url = new URL("worker.js", import.meta.url);
    const worker = new Worker(url, { type: "module", name: this.#name });
    /** @param {any} message */
    const hear = (message) => {
      if (worker !== this.#worker) return;
      if (message.lock) navigator.locks.request(message.lock, () => hear({ failure: "death" }));
      if (message.loaded) this.#onLoad(message.loaded);
      if (message.ready) this.#onLoad(null);
      if (message.why) console.warn(message.why);
      if (message.failure) this.stop(message.failure);
      else this.#listen(message);
    };
    worker.onmessage = ({ data }) => hear(data);
    // An error with no message means that the script never came.
    worker.onerror = ({ message }) => hear({ failure: message ? "python" : "download" });
    [this.#worker, this.#sent] = [worker, new Map()];
    this.#onLoad(0);
    return worker;
  }

  /** End the worker, and the call that it is on. The next call starts another.
   * @param {keyof typeof text.failures} failure */
  stop(failure) {
    this.#worker?.terminate();
    this.#worker = null;
    this.#onLoad(null);
    this.#listen({ failure });
  }

  /**
   * @param {object} call
   * @param {Uint8Array} [body]
   * @param {(progress: Progress | null) => void} [onProgress] Called with null when its turn comes.
   * @returns {Promise<Answer>}
   */
  call(call, body, onProgress = () => {}) {
    const answer = this.#line.then(() => this.#storedAnswer(call, body, onProgress));
    this.#line = answer.catch(() => {});
    return answer;
  }

  /**
   * Doing a call again is safe, since nothing of a failed try was stored.
   * @param {object} call
   * @param {Uint8Array | undefined} body
   * @param {(progress: Progress | null) => void} onProgress
   */
  async #storedAnswer(call, body, onProgress) {
    for (let deaths = 0; ; ) {
      await catchUp().catch(storageFailed);
      onProgress(null);
      const { answer, failure } = await this.#ask(call, body, onProgress);
      if (failure === "death" && ++deaths < MOST_DEATHS) continue;
      if (failure) throw new ApiError(text.failures[failure], UNAVAILABLE, true);
      if (!answer.writes.length) return answer;
      this.#isAhead = true;
      this.#isAhead = !(await commit(answer.writes).catch(storageFailed));
      if (!this.#isAhead) return answer;
    }
  }

  /**
   * @param {object} call
   * @param {Uint8Array | undefined} body
   * @param {(progress: Progress) => void} onProgress
   * @returns {Promise<{answer: Answer, failure?: keyof typeof text.failures}>}
   */
  #ask(call, body, onProgress) {
    const worker = this.start();
    const changed = [...new Set([...rooms.keys(), ...this.#sent.keys()])]
      .filter((id) => rooms.get(id) !== this.#sent.get(id))
      .map((id) => [id, rooms.get(id)]);
    worker.postMessage({ call, body, changed, forget: this.#isAhead });
    [this.#sent, this.#isAhead] = [new Map(rooms), false];
    return new Promise((resolve) => {
      this.#listen = (message) => {
        if (message.progress) onProgress(message.progress);
        if (message.answer || message.failure) resolve(message);
      };
    });
  }
}

/** @param {DOMException | null} error @returns {never} */
export function storageFailed(error) {
  const why = { QuotaExceededError: text.full, VersionError: text.outdated }[error?.name ?? ""];
  throw new ApiError(why ?? text.notStored, UNAVAILABLE, true);
}
