/** The server answers at once. This shows its log at a pace that a person can follow. */

import { settings } from "../lib/settings.js";

/** @import { Entry, Room } from "../payloads.js" */

/** @type {Record<string, number>} */
const BOT_PAUSE_MS = { slow: 2000, steady: 1100, instant: 0 };
const TURN_CHANGE = 1.4;
const SPECTATOR_RESULT_MS = 4000;

export class Playback {
  /** @type {Entry[]} */
  #queue;
  #timer = 0;
  #shownAt = performance.now();
  #how;

  /**
   * @param {Room} room Its log begins with the entry to show first.
   * @param {object} how
   * @param {(seat: number) => boolean} how.isBot
   * @param {(seat: number) => boolean} how.isMine
   * @param {boolean} how.spectating
   * @param {boolean} how.waitsForTap Whether a round's result stays up until `proceed`.
   * @param {() => void} how.onShow
   */
  constructor(room, how) {
    /** @type {Entry} */
    this.shown = room.log[0] ?? latestEntry(room);
    this.#queue = room.log.slice(1);
    this.#how = how;
  }

  get latestSeq() {
    return (this.#queue.at(-1) ?? this.shown).seq;
  }

  get caughtUp() {
    return this.#queue.length === 0;
  }

  /** Whether the next round is dealt, and waits until this one's result has been seen. */
  get holding() {
    return this.#how.waitsForTap && this.#queue[0]?.event?.type === "deal" && !this.#overtaken;
  }

  /** Entries that are here already are skipped. @param {Room} room */
  add(room) {
    const { latestSeq } = this;
    const log = room.log.length ? room.log : [latestEntry(room)];
    this.#queue.push(...log.filter(({ seq }) => seq > latestSeq));
    this.#schedule();
  }

  /** Forget all that was shown, and go on from this room. @param {Room} room */
  restart(room) {
    this.stop();
    this.shown = latestEntry(room);
  }

  /** Show the next entry now. */
  proceed() {
    const next = this.#queue.shift();
    if (!next) return;
    this.shown = next;
    this.#shownAt = performance.now();
    this.#how.onShow();
    this.#schedule();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#queue = [];
  }

  /** Whether this player has already moved on, by resigning or in another tab. */
  get #overtaken() {
    return this.#queue.some(({ seat }) => seat !== null && this.#how.isMine(seat));
  }

  #schedule() {
    clearTimeout(this.#timer);
    if (this.caughtUp || this.holding) return;
    const wait = this.#shownAt + this.#pauseBefore(this.#queue[0]) - performance.now();
    if (wait > 0) this.#timer = setTimeout(() => this.proceed(), wait);
    else this.proceed();
  }

  /** @param {Entry} entry */
  #pauseBefore({ seat, event }) {
    const pause = this.#overtaken ? 0 : BOT_PAUSE_MS[settings().pace];
    if (event?.type === "deal") return this.#how.spectating ? SPECTATOR_RESULT_MS : 0;
    if (seat === null || !this.#how.isBot(seat)) return 0;
    return seat === this.shown.seat ? pause : pause * TURN_CHANGE;
  }
}

/** @param {Room} room @returns {Entry} */
function latestEntry({ log, seq, view }) {
  return log.at(-1) ?? { seq, seat: null, event: { type: "start" }, view };
}
