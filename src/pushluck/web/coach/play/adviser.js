/**
 * The coach's advice on the position that is on show, asked for once. It sends "wait" while the
 * server is still working.
 */

import { whenReady } from "../../lib/api.js";
import { needsHand } from "../../play/one-screen.js";
import { waitingNote } from "../waiting.js";

/** @import { Advice, Solving } from "../types.js" */

export class Adviser extends EventTarget {
  isWaiting = false;
  /** @type {Solving | null} */
  solving = null;
  /** @type {{shown: import("../../lib/types.js").Entry, advice: Promise<Advice>, leave: AbortController} | null} */
  #asked = null;
  #session;

  /**
   * @param {import("../../play/session.js").Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    super();
    this.#session = session;
    signal.addEventListener("abort", () => this.#asked?.leave.abort());
  }

  /** Real cards are never shown to the app. */
  get lacksHands() {
    const { mode, game } = this.#session.room;
    return mode === "table" && game === "cards";
  }

  get canHelp() {
    return this.#session.room.hints_allowed && !this.lacksHands;
  }

  /** At one screen, a chance would tell the other player about the covered cards. */
  get isCovered() {
    const { sharesScreen, playback, position } = this.#session;
    return sharesScreen && needsHand(playback.shown) && position.view.seat === null;
  }

  get canHint() {
    const { view, locked } = this.#session.position;
    return this.canHelp && !locked && view.legal.length > 0;
  }

  /** A note that follows the wait. */
  note() {
    const note = waitingNote();
    note.onWait(this.solving);
    this.addEventListener("wait", () => note.onWait(this.solving));
    return note.element;
  }

  /** Never settles if the game moves on first. @returns {Promise<Advice>} */
  advice() {
    const { shown } = this.#session.playback;
    const { seq, view } = shown;
    if (this.#asked?.shown === shown) return this.#asked.advice;
    this.#asked?.leave.abort();
    const leave = new AbortController();
    const advice = whenReady(`rooms/${this.#session.room.id}/advice?seq=${seq}`, {
      token: this.#session.tokens[view.mover] ?? this.#session.token,
      signal: leave.signal,
      onWait: (solving) => {
        [this.isWaiting, this.solving] = [true, solving];
        this.dispatchEvent(new Event("wait"));
      },
    });
    this.#asked = { shown, advice, leave };
    advice.then(
      () => {
        this.isWaiting = false;
      },
      () => {
        this.isWaiting = false;
        if (this.#asked?.advice === advice) this.#asked = null;
      },
    );
    return advice;
  }
}
