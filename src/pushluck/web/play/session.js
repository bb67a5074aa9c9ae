/**
 * Runs a game in play: feeds taps and news to `step`, and runs the effects. It emits "entry" when a
 * new log entry is on show, "throw" when dice leave the hand, "change" when anything may need
 * drawing, and "refused" when the room or the seat is gone.
 */

import { loadUi } from "../games/games.js";
import { host } from "../host.js";
import { toast } from "../lib/announce.js";
import { ApiError, isRefusal, reporting, signalRenewer } from "../lib/api.js";
import { keepCopies } from "../lib/keep-copies.js";
import { updateGame } from "../lib/seats.js";
import { settings, wantsSuspense } from "../lib/settings.js";
import { recall, remember } from "../lib/storage.js";
import { displayOf, isAtTable } from "./display.js";
import { effectsOf, isThrowDue, pauseOf, throwTime } from "./effects.js";
import { UNDO } from "./outbox.js";
import { newTable, step } from "./table.js";

/** @import { Tokens } from "../lib/seats.js" */
/** @import { Effect } from "./effects.js" */
/** @import { News, Table } from "./table.js" */

const STALE = 409;
const ILLEGAL = 422;
/** A game opens with this many earlier entries, so that "Last round" survives a reload. */
const ROUND_ENTRIES = 12;

export class Session extends EventTarget {
  /**
   * Asked before each of a person's moves. If it answers false, the move is held back.
   * @type {(move: string, signal: AbortSignal) => boolean | Promise<boolean>}
   */
  allows = () => true;
  /** The running effects, by their JSON. @type {Map<string, AbortController>} */
  #effects = new Map();
  #shownAt = performance.now();
  #showTimer = 0;
  #signal;
  #newDialogSignal;

  /**
   * @param {string} id
   * @param {{tokens: Tokens, seen?: number}} kept
   * @param {AbortSignal} signal
   */
  static async open(id, { tokens, seen }, signal) {
    const since = seen === undefined ? null : Math.max(0, seen - ROUND_ENTRIES);
    let room = await host.call("look", { room: id, since }, { token: watchingToken(tokens) });
    const atTable = room.mode === "table" && tokens.some(Boolean);
    if (atTable) room = await host.call("look", { room: id }, { token: tokens.find(Boolean) });
    const ui = await loadUi(room.game);
    signal.throwIfAborted();
    const unsent = atTable ? unsentMoves()[id] : undefined;
    return new Session(newTable(room, tokens, { seen, unsent }), ui, signal);
  }

  /** @param {Table} table @param {import("../games/game.js").GameUi} ui @param {AbortSignal} signal */
  constructor(table, ui, signal) {
    super();
    this.table = table;
    this.now = displayOf(table);
    this.ui = ui;
    this.#signal = signal;
    this.#newDialogSignal = signalRenewer(signal);
    signal.addEventListener("abort", () => this.#runEffects([]));
  }

  start() {
    /** @type {import("../lib/transport.js").Watcher} */
    const watcher = {
      greeting: () => ({ token: this.#logToken, since: this.table.room.seq }),
      onRoom: (room, known) => this.tell({ type: "news", room, known }),
      onDrop: () => this.tell({ type: "drop" }),
      onRefused: () => this.#emit("refused"),
    };
    host.watch(this.table.room.id, watcher, this.#signal);
    this.#markSeen();
    this.tell({ type: "news", room: this.table.room, known: 0 });
  }

  /** Every tap, and all that is heard, passes through here. @param {News} news */
  tell(news) {
    if (this.#signal.aborted) return;
    const before = this.table;
    this.table = step(before, news);
    this.now = displayOf(this.table);
    const { log, outbox, said, dialog, wentBack, beat } = this.table;
    if (said) toast(said);
    if (this.table.room !== before.room) keepCopies([this.table.room]);
    if (before.dialog && !dialog) this.#newDialogSignal();
    if (isAtTable(this.table)) {
      const left = outbox.moves.length ? { seq: outbox.seq, moves: outbox.moves } : undefined;
      if (outbox.moves !== before.outbox.moves)
        remember("unsaved", { ...unsentMoves(), [before.room.id]: left });
    }
    if (log[0] !== before.log[0] || beat !== before.beat) this.#shownAt = performance.now();
    if (log[0] !== before.log[0]) {
      this.#markSeen();
      if (!wentBack) this.#emit("entry");
    }
    if (beat === "throw" && before.beat !== "throw") this.#emit("throw");

    clearTimeout(this.#showTimer);
    const { pace } = settings();
    const pause = pauseOf(this.table, pace, this.ui.tension(this.now.position));
    const wait = this.#shownAt + (pause ?? 0) - performance.now();
    if (pause !== null && wait <= 0) return void this.showNext();
    if (pause !== null) this.#showTimer = setTimeout(() => this.showNext(), wait);
    this.#runEffects(effectsOf(this.table, pace));
    this.#emit("change");
  }

  /** How long a roll made now would keep the players waiting. */
  get suspense() {
    return wantsSuspense() ? throwTime(settings().pace, this.ui.tension(this.now.position)) : 0;
  }

  showNext() {
    const type = isThrowDue(this.table) && this.suspense ? "throw" : "next";
    this.tell({ type, after: this.now.shown.seq });
  }

  /** @param {string} move */
  move(move) {
    this.tell({ type: "move", move });
  }

  undo() {
    this.move(UNDO);
  }

  /** Gives a signal that is aborted when the dialog's cause has gone. @param {Table["dialog"]} dialog */
  openDialog(dialog) {
    this.tell({ type: "dialog", dialog });
    return this.#newDialogSignal();
  }

  /** @param {number} seat */
  resign(seat) {
    const { room, tokens } = this.table;
    // ILLEGAL means that the game is over already, perhaps because an earlier try got through.
    return this.#act(host.call("resign", { room: room.id }, { token: tokens[seat] }), ILLEGAL);
  }

  /** Play on without these players. @param {number[]} seats */
  drop(seats) {
    const { room, token } = this.now;
    // STALE means that they have moved after all, or that another player asked first.
    return this.#act(host.call("drop", { room: room.id, seq: room.seq, seats }, { token }), STALE);
  }

  /** Give a guest's seat back to the invitation. @param {number} seat */
  free(seat) {
    const { room, token } = this.now;
    return reporting(() =>
      host.call("free", { room: room.id, seat, name: room.names[seat] }, { token }),
    );
  }

  /** Answer a request for this seat from another device. @param {number} seat @param {boolean} agree */
  admit(seat, agree) {
    const { room, token } = this.now;
    return reporting(() => host.call("admit", { room: room.id, seat, agree }, { token }));
  }

  /** Answers whether the choice was saved. @param {boolean} agree */
  async agreeToHints(agree) {
    const { room, token } = this.now;
    const asked = { room: room.id, agree };
    const saved = await reporting(() => host.call("agree_to_hints", asked, { token }));
    return saved || this.now.room.hints[room.seat ?? 0] === agree;
  }

  /** The token to follow the room with. A real table uses one, which gets the mover's view. */
  get #logToken() {
    const { tokens } = this.table;
    return isAtTable(this.table) ? (tokens.find(Boolean) ?? null) : watchingToken(tokens);
  }

  /** @param {Promise<unknown>} call @param {number} harmless */
  #act(call, harmless) {
    return reporting(async () => {
      await call.catch(ignoring(harmless));
      this.tell({ type: "reply", ...(await this.#look(this.table.room.seq, this.#signal)) });
    });
  }

  /** @param {number} since @param {AbortSignal} signal */
  async #look(since, signal) {
    const { id, seq: known } = this.table.room;
    const room = await host.call("look", { room: id, since }, { token: this.#logToken, signal });
    return { room, known };
  }

  /** @param {Effect[]} effects */
  #runEffects(effects) {
    const wanted = new Map(effects.map((effect) => [JSON.stringify(effect), effect]));
    for (const [key, running] of this.#effects) {
      if (wanted.has(key)) continue;
      running.abort();
      this.#effects.delete(key);
    }
    for (const [key, effect] of wanted) {
      if (this.#effects.has(key)) continue;
      const running = new AbortController();
      this.#effects.set(key, running);
      this.#do(effect, running.signal)
        .catch((error) => newsOfFailure(effect, error))
        .then((news) => running.signal.aborted || this.tell(news));
    }
  }

  /** @param {Effect} effect @param {AbortSignal} signal @returns {Promise<News>} */
  async #do(effect, signal) {
    if (effect.do === "wait") {
      const ms = effect.ms + Math.random() * (effect.spread ?? 0);
      return new Promise((end) => setTimeout(end, ms, effect.news));
    }
    const [room, { seq }] = [this.table.room.id, effect];
    const how = { token: this.now.sharesScreen ? this.now.token : this.#logToken, signal };
    if (effect.do === "fetch mover") {
      const own = await host.call("look", { room }, how);
      if (own.seq === seq) return { type: "mover", room: own };
      return { type: "reply", ...(await this.#look(seq, signal)) };
    }
    const { move, ticket } = effect;
    if (effect.do === "look") return { type: "looked", ticket, ...(await this.#look(seq, signal)) };
    if (effect.do === "check")
      return {
        type: "checked",
        ticket,
        isAllowed: move === UNDO || (await this.allows(move, signal)),
      };
    const sending =
      move === UNDO
        ? host.call("undo", { room, seq }, how)
        : host.call("move", { room, seq, move }, how);
    return { type: "sent", ticket, room: await sending.catch(ignoring(STALE)) };
  }

  #markSeen() {
    const { seated, room, shown } = this.now;
    if (seated) updateGame(room.id, { seen: shown.seq, over: room.over });
  }

  /** @param {string} type */
  #emit(type) {
    if (!this.#signal.aborted) this.dispatchEvent(new Event(type));
  }
}

/** @param {Effect} effect @param {unknown} error @returns {News} */
function newsOfFailure(effect, error) {
  if (!(error instanceof ApiError)) throw error;
  if ("ticket" in effect) return { type: "failed", ticket: effect.ticket, failure: error };
  return { type: "no mover", message: error.message };
}

/** @param {number} status */
function ignoring(status) {
  return (/** @type {unknown} */ error) => {
    if (isRefusal(error, status)) return null;
    throw error;
  };
}

/** Null if every seat is here, so that no hand is sent unasked. @param {Tokens} tokens */
function watchingToken(tokens) {
  return tokens.every(Boolean) ? null : (tokens.find(Boolean) ?? null);
}

/** A real table's unsent moves, by room. They are stored so that they outlast a reload.
 * @returns {Record<string, {seq: number, moves: string[]} | undefined>} */
function unsentMoves() {
  return recall("unsaved", {});
}
