/**
 * The moves that have been tapped and are not yet in the room's log. They are sent in order, each
 * with the `seq` that it answers, so one that is sent twice is played once. The log alone says
 * whether a move was played, because a reply can be lost.
 */

import { toast } from "../lib/announce.js";
import { ApiError, explain } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";
import { text } from "../text/play.js";

/** @import { Entry, GameEvent } from "../payloads.js" */

export const UNDO = "undo";
const LATE_MS = 600;
const RETRY_MS = 1500;
const ILLEGAL = 422;

export class Outbox {
  /** @type {string[]} */
  moves = [];
  /** Whether they have waited long enough to be noticed. */
  late = false;
  #seq = 0;
  /** Counts the moves that have been first in line, so that a late reply to one is ignored. */
  #turn = 0;
  #lateTimer = 0;
  #id;
  #how;

  /**
   * @param {string} id The room's.
   * @param {object} how
   * @param {boolean} how.atTable What happened at a real table cannot be played again, so its moves
   *   wait in line, are tried until they are saved, and outlast a reload.
   * @param {(move: string) => Promise<boolean>} how.allows
   * @param {(move: string, seq: number) => Promise<void>} how.send Also fetches the log after `seq`.
   * @param {() => void} how.onChange
   * @param {AbortSignal} how.signal
   */
  constructor(id, how) {
    this.#id = id;
    this.#how = how;
  }

  /** Go on with what an earlier visit left unsaved. */
  resume() {
    const left = this.#how.atTable && stored()[this.#id];
    if (!left) return;
    [this.#seq, this.moves] = [left.seq, left.moves];
    this.#next();
  }

  /** @param {string} move @param {number} seq The entry on show. */
  add(move, seq) {
    if (!this.moves.length) {
      [this.#seq, this.moves] = [seq, [move]];
      return this.#next();
    }
    // Until an undo has been seen to work, a second one is impatience.
    if (!this.#how.atTable || (move === UNDO && this.moves.at(-1) === UNDO)) return;
    const takesBackUnsent = move === UNDO && this.moves.length > 1;
    this.moves = takesBackUnsent ? this.moves.slice(0, -1) : [...this.moves, move];
    this.#changed();
  }

  /** Tick off what the log shows to have been played. @param {Entry[]} log */
  check(log) {
    const turn = this.#turn;
    for (const { seq, event } of log) {
      if (!this.moves.length || seq !== this.#seq + 1) continue;
      const isOurs = event && isEventOf(this.moves[0], event);
      if (!isOurs) toast(text.notPlayed(this.moves));
      [this.#seq, this.moves] = [seq, isOurs ? this.moves.slice(1) : []];
      this.#turn += 1;
    }
    if (this.#turn !== turn) this.#next();
  }

  /** @param {string} [why] */
  clear(why) {
    if (why) toast(why);
    this.moves = [];
    this.#next();
  }

  async #next() {
    const turn = ++this.#turn;
    const isFirst = () => turn === this.#turn && !this.#how.signal.aborted;
    const [move] = this.moves;
    this.#changed();
    if (!move) return;
    const allowed = move === UNDO || (await this.#how.allows(move));
    if (!allowed && isFirst()) this.clear(this.moves.length > 1 ? text.notSaved(this.moves) : "");
    while (isFirst()) {
      try {
        await this.#how.send(move, this.#seq);
        if (isFirst()) this.clear(text.notPlayed(this.moves));
      } catch (error) {
        if (isFirst()) await this.#failed(error);
      }
    }
  }

  /** @param {unknown} error */
  async #failed(error) {
    const why = explain(error);
    const refusal = error instanceof ApiError && error.ours && error.status < 500 && error.status;
    if (this.#how.atTable && !refusal) return new Promise((retry) => setTimeout(retry, RETRY_MS));
    if (refusal !== ILLEGAL) return this.clear(why);
    // Only this tap was wrong. An undo that was meant for it must not take back another.
    toast(why);
    this.moves = this.moves.slice(this.moves[1] === UNDO ? 2 : 1);
    this.#next();
  }

  #changed() {
    if (!this.moves.length) {
      clearTimeout(this.#lateTimer);
      [this.late, this.#lateTimer] = [false, 0];
    } else {
      this.#lateTimer ||= setTimeout(() => {
        this.late = true;
        this.#how.onChange();
      }, LATE_MS);
    }
    if (this.#how.atTable) {
      const left = this.moves.length ? { seq: this.#seq, moves: this.moves } : undefined;
      remember("unsaved", { ...stored(), [this.#id]: left });
    }
    this.#how.onChange();
  }
}

/** By room. @returns {Record<string, {seq: number, moves: string[]} | undefined>} */
function stored() {
  return recall("unsaved", {});
}

/** A move that names no die or card leaves them to the server. @param {string} move @param {GameEvent} event */
function isEventOf(move, { type, ...shown }) {
  const numbers = Object.values(shown).flat().filter(Number.isInteger);
  const named = move.match(/\d+/g);
  return move.split(" ")[0] === type && (!named || String(named) === String(numbers));
}
