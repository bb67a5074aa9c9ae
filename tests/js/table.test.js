import "./no-page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { displayOf } from "../../src/pushluck/web/play/display.js";
import { effectsOf, isThrowDue, pauseOf } from "../../src/pushluck/web/play/effects.js";
import { newTable, step } from "../../src/pushluck/web/play/table.js";

const UNREACHED = { message: "No answer.", status: 0, ours: false };

/** A host for a dice game without busts, whose bots roll once and stop. */
class Host {
  log = [];
  /** The moves that stand, as [seat, move]. */
  played = [];

  constructor(players, mode, more = {}) {
    Object.assign(this, { players, mode, more });
  }

  get mover() {
    return this.played.filter(([, move]) => move === "stop").length % this.players.length;
  }

  get isBotsTurn() {
    return this.players[this.mover] === "easy";
  }

  /** False if it is stale. */
  send(move, seq = this.log.length) {
    if (seq !== this.log.length) return false;
    if (move !== "undo") return this.add(this.mover, move);
    for (let isBots = true; isBots; this.add(null, "undo"))
      isBots = this.players[this.played.pop()[0]] === "easy";
    return true;
  }

  moveBot() {
    if (this.isBotsTurn) this.send(this.played.at(-1)[0] === this.mover ? "stop" : "roll 3 4");
  }

  add(seat, move) {
    const [type, ...faces] = move.split(" ");
    if (!["undo", "resign"].includes(type)) this.played.push([seat, move]);
    const [seq, event] = [this.log.length + 1, { type, faces: faces.map(Number) }];
    this.log.push({ seq, seat, event, view: { mover: this.mover, legal: [], at: seq } });
    return true;
  }

  room(since = Math.max(0, this.log.length - 1), seat = 0, view = {}) {
    const { players, mode, mover, log } = this;
    return {
      ...{ players, mode, mover, seat, names: players, tally: players.map(() => 0), sheet: [] },
      ...{ seq: log.length, log: log.slice(since), winner: null, named: [], ...this.more },
      colours: [...players.keys()],
      view: { mover, legal: [], at: log.length, ...view },
    };
  }

  table(left) {
    const tokens = this.players.map((player) => (player === "human" ? "token" : null));
    return newTable(this.room(), tokens, left);
  }
}

const after = (table, ...news) => news.reduce(step, table);
const tap = (move) => ({ type: "move", move });
const news = (host, since, known = 0) => ({ type: "news", room: host.room(since), known });
const jobs = (table) => effectsOf(table).filter((effect) => effect.do !== "wait");
const ofMove = (table, more) => step(table, { ticket: table.outbox.ticket, ...more });
const checked = (table) => ofMove(table, { type: "checked", isAllowed: true });

function shownToTheEnd(table) {
  return table.log
    .slice(0, -1)
    .reduce((at, { seq }) => step(at, { type: "next", after: seq }), table);
}

function seeded(seed) {
  let state = seed * 7919 + 1;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

/**
 * Tap these over a network that delays, reorders, repeats and loses everything, until all is quiet.
 * Replies come even for effects that were given up.
 */
function playBadly(host, taps, pick) {
  let table = host.table();
  const [waiting, begun, shown, said, toTap] = [[], new Set(), [], [], [...taps]];
  let told = 0;

  function tell(each) {
    const before = table;
    table = step(table, each);
    if (table.log[0] !== before.log[0]) shown.push(table.log[0].seq);
    if (table.said && table.said !== UNREACHED.message) said.push(table.said);
    assert.equal(table.log.at(-1).seq, table.room.seq);
    const effects = new Map(effectsOf(table).map((effect) => [JSON.stringify(effect), effect]));
    for (const key of begun) if (!effects.has(key)) begun.delete(key);
    for (const [key, effect] of effects) if (!begun.has(key) && begun.add(key)) begin(effect);
  }

  function deliver(each) {
    for (let times = 1 + pick(2); times; times--) waiting.push(() => tell(each));
  }

  function begin({ do: what, move, seq, ticket, news: timely }) {
    if (what === "wait") return deliver(timely);
    if (what === "check") return deliver({ type: "checked", ticket, isAllowed: true });
    const known = table.room.seq;
    const lost = ticket
      ? { type: "failed", ticket, failure: UNREACHED }
      : { type: "no mover", ...UNREACHED };
    const arrive = () => {
      if (what === "send")
        return { type: "sent", ticket, room: host.send(move, seq) ? host.room(seq) : null };
      if (what === "look") return { type: "looked", ticket, known, room: host.room(seq) };
      if (host.log.length > seq) return { type: "reply", known, room: host.room(seq) };
      return { type: "mover", room: host.room(seq, host.mover, { legal: ["roll"] }) };
    };
    const fate = pick(5);
    if (fate === 0) deliver(lost);
    else waiting.push(() => deliver([arrive(), lost][Number(fate === 1)]));
    // A request that was given up for lost may still arrive.
    if (fate === 2) waiting.push(arrive);
  }

  const chores = () => [
    ...waiting.map((_, at) => () => waiting.splice(at, 1)[0]()),
    ...(host.isBotsTurn ? [() => host.moveBot()] : []),
    ...(pauseOf(table, "slow") === null
      ? []
      : [() => tell({ type: "next", after: table.log[0].seq })]),
    ...(told < host.log.length ? [watch] : []),
    ...(toTap.length && isReady() ? [() => tell(tap(toTap.shift()))] : []),
  ];
  const isReady = () =>
    host.mode === "table" || (!table.outbox.moves.length && !displayOf(table).position.locked);
  function watch() {
    const heard = news(host, told, told);
    told = host.log.length;
    tell(heard);
    waiting.push(() => tell({ ...heard, known: 0 }));
  }

  tell(news(host, 0));
  for (let open = chores(); open.length; open = chores()) open[pick(open.length)]();
  return { table, shown, said };
}

for (const [mode, players] of [
  ["table", ["human", "human"]],
  ["table", ["human", "easy", "human"]],
  ["screen", ["human", "human"]],
  ["bot", ["human", "easy"]],
]) {
  test(`on any network each tap is played once, in order, and shown: ${mode}, ${players}`, () => {
    const taps = [
      "roll 3 4",
      "roll 3 4",
      "stop",
      "roll 3 4",
      "stop",
      "roll 1 2",
      "stop",
      "roll 5 6",
    ];
    for (let seed = 0; seed < 200; seed++) {
      const host = new Host(players, mode);
      const { table, shown, said } = playBadly(host, taps, seeded(seed));
      const peoples = host.played.filter(([seat]) => players[seat] === "human");
      assert.deepEqual([peoples.map(([, move]) => move), said], [taps, []], `seed ${seed}`);
      assert.deepEqual(
        shown,
        host.log.map(({ seq }) => seq),
      );
      assert.deepEqual([table.outbox.moves, effectsOf(table)], [[], []]);
      if (mode === "screen") assert.deepEqual(displayOf(table).position.view.legal, ["roll"]);
    }
  });
}

test("an undo takes back a person's move once, however far the bot has got", () => {
  for (let seed = 0; seed < 200; seed++) {
    const host = new Host(["human", "easy", "human"], "table");
    for (const move of ["roll 1 2", "stop"]) host.send(move);
    const { said } = playBadly(host, ["undo", "roll 5 6"], seeded(seed));
    assert.deepEqual([host.played.map(([, move]) => move), said], [["roll 1 2", "roll 5 6"], []]);
  }
});

test("an undo during a bot's turn on show answers the latest entry, and skips the rest of it", () => {
  const host = new Host(["human", "easy", "human"], "table");
  for (const move of ["roll 1 2", "stop"]) host.send(move);
  const before = host.table();
  host.moveBot();
  host.moveBot();
  const table = checked(after(before, news(host, 2), tap("undo")));
  assert.deepEqual([displayOf(table).shown.seq, jobs(table)[0].seq], [2, 4]);
  assert.ok(pauseOf(table, "slow") > 0);
  host.send("undo");
  assert.equal(pauseOf(step(table, news(host, 4)), "slow"), 0);
});

test("half a roll outlasts one's own unsaved moves, and nobody else's", () => {
  const host = new Host(["human", "human", "human"], "table");
  const table = after(host.table(), tap("roll 1 2"), { type: "draft", draft: ["5"] });
  host.send("roll 1 2");
  const saved = step(table, news(host, 0));
  assert.deepEqual(displayOf(saved).position.draft, ["5"]);
  host.add(0, "resign");
  assert.deepEqual(displayOf(step(saved, news(host, 1))).position.draft, []);
});

test("taps that the game has overtaken are named, and never sent", () => {
  const host = new Host(["human", "human"], "table");
  const table = after(host.table(), tap("roll 3 4"), tap("stop"));
  host.send("roll 1 2");
  const overtaken = step(table, news(host, 0));
  assert.match(overtaken.said, /not played: 3 4, stop\./);
  assert.deepEqual(jobs(step(overtaken, { type: "rested", ticket: table.outbox.ticket })), []);
});

test("a move tapped offline is kept, said once, and sent again; one that the host refuses is not", () => {
  const sending = checked(step(new Host(["human", "easy"], "bot").table(), tap("roll")));
  const resting = ofMove(sending, { type: "failed", failure: UNREACHED });
  const again = ofMove(resting, { type: "rested" });
  assert.deepEqual([resting.said, jobs(resting), jobs(again)[0].do], ["No answer.", [], "send"]);
  assert.equal(ofMove(again, { type: "failed", failure: UNREACHED }).said, "");
  const full = ofMove(again, {
    type: "failed",
    failure: { message: "Full.", status: 503, ours: true },
  });
  assert.deepEqual([full.said, full.outbox.moves], ["Full.", []]);
});

test("taps left by an earlier visit go on from the one that had arrived", () => {
  const host = new Host(["human", "human"], "table");
  for (const move of ["roll 1 2", "roll 3 4"]) host.send(move);
  const unsent = { seq: 0, moves: ["roll 1 2", "roll 3 4", "stop"] };
  const looking = ofMove(checked(host.table({ unsent })), { type: "sent", room: null });
  const table = checked(ofMove(looking, { type: "looked", room: host.room(0), known: 2 }));
  assert.deepEqual(
    jobs(table).map(({ move, seq }) => [move, seq]),
    [["stop", 2]],
  );
});

test("a late reply undoes no later news of the same position", () => {
  const host = new Host(["human", "friend"], "friend", { rematch: null });
  const [table, late] = [host.table(), host.room()];
  host.more = { rematch: "next" };
  const heard = after(table, news(host, 0), { type: "reply", room: late, known: 0 });
  assert.equal(heard.room.rematch, "next");
});

test("a host that has gone back is followed, and what was tapped is dropped", () => {
  const host = new Host(["human", "easy"], "bot");
  host.send("roll 1 2");
  const backup = host.room();
  host.send("roll 3 4");
  const table = after(host.table(), tap("stop"), { type: "news", room: backup, known: 2 });
  assert.deepEqual(
    [table.wentBack, table.room.seq, displayOf(table).shown.seq, jobs(table)],
    [true, 1, 1, []],
  );
});

test("a dialog closes when its cause has gone, and no sooner", () => {
  const lobby = () => new Host(["human", "friend", "friend"], "friend", { empty: [2], out: [] });
  for (const [dialog, change] of [
    ["drop", (host) => Object.assign(host.more, { empty: [] })],
    ["drop", (host) => host.send("roll 1 2")],
    ["resign", (host) => Object.assign(host.more, { over: true })],
    ["hint", (host) => host.add(1, "resign")],
    ["tutor", (host) => host.add(1, "resign")],
  ]) {
    const host = lobby();
    const open = after(host.table(), tap("stop"), { type: "dialog", dialog }, news(host, 0), {
      type: "drop",
    });
    assert.equal(open.dialog, dialog);
    change(host);
    assert.equal(shownToTheEnd(step(open, news(host, 0))).dialog, null);
  }
});

test("at one screen a hand is shown only while it is wanted, for the move on show", () => {
  const host = new Host(["human", "human"], "screen");
  const [hidden, held] = [
    { needs_hand: true, hand: [] },
    { needs_hand: true, hand: [1, 2, 5] },
  ];
  const covered = newTable(host.room(0, null, hidden), ["ann", "bo"]);
  const arrives = { type: "mover", room: host.room(0, 0, held) };
  const hand = (...all) => displayOf(after(covered, ...all)).position.view.hand;
  const [uncover, cover] = [{ type: "uncover" }, { type: "cover" }];
  assert.deepEqual(
    [jobs(covered), jobs(step(covered, uncover))],
    [[], [{ do: "fetch mover", seq: 0 }]],
  );
  assert.deepEqual(hand(uncover, arrives), [1, 2, 5]);
  assert.deepEqual(
    [hand(arrives), hand(uncover, cover, arrives), hand(uncover, arrives, cover, arrives)],
    [[], [], []],
  );
  host.send("stop");
  Object.assign(host.log[0].view, hidden);
  assert.deepEqual(
    hand(uncover, news(host, 0), { type: "next", after: 0 }, arrives, uncover, arrives),
    [],
  );
});

test("a roll hangs in the air by what rides on it, and gives nothing away", () => {
  const host = new Host(["human", "easy"], "bot");
  const before = host.table();
  host.send("roll 3 4");
  const heard = step(before, news(host, 0));
  assert.deepEqual([pauseOf(heard, "steady", 1), isThrowDue(heard)], [0, true]);
  const thrown = after(heard, { type: "throw", after: 0 }, news(host, 0));
  const { shown, position } = displayOf(thrown);
  assert.deepEqual([shown.seq, position.rolling, isThrowDue(thrown)], [0, true, false]);
  assert.equal(pauseOf(thrown, "steady", 1), 2 * pauseOf(thrown, "steady", 0.5));
  assert.ok(pauseOf(thrown, "steady", 0.5) > 0);
  const landed = after(thrown, { type: "next", after: 0 }, { type: "throw", after: 0 });
  assert.deepEqual([displayOf(landed).shown.seq, displayOf(landed).position.rolling], [1, false]);
});

test("the deciding roll is shown before the result, and a resignation is not kept waiting", () => {
  for (const move of ["roll 3 4", "resign"]) {
    const host = new Host(["human", "human", "human"], "table");
    const before = host.table();
    host.add(0, move);
    host.more = { over: true, winner: 1, tally: [0, 1, 0] };
    const last = shownToTheEnd(step(before, news(host, 0)));
    const told = ({ finished, players }) => [finished, players[1].wins];
    assert.deepEqual(told(displayOf(last)), move === "resign" ? [true, 1] : [false, 0]);
    assert.equal(pauseOf(last, "instant"), move === "resign" ? null : 0);
    assert.deepEqual(told(displayOf(step(last, { type: "next", after: 1 }))), [true, 1]);
  }
});

test("the only move makes itself once, but not a roll, and not at a real table or in the lobby", () => {
  const forced = (table) => effectsOf(table, "steady").find(({ news }) => news?.type === "forced");
  const table = (players, mode, legal, more) => {
    const tokens = players.map((player) => (player === "human" ? "token" : null));
    return newTable(new Host(players, mode, more).room(0, 0, { legal }), tokens);
  };
  for (const waits of [
    table(["human", "easy"], "bot", ["roll"]),
    table(["human", "easy"], "bot", ["play 3", "go"]),
    table(["human", "human"], "table", ["go"]),
    table(["human", "friend"], "friend", ["play 3"], { waiting: true }),
  ])
    assert.equal(forced(waits), undefined);
  assert.ok(forced(table(["human", "friend"], "friend", ["play 3"])).spread > 1000);
  const idle = table(["human", "easy"], "bot", ["go"]);
  const sending = checked(after(idle, forced(idle).news, forced(idle).news));
  assert.deepEqual(sending.outbox.moves, ["go"]);
  const failure = { message: "Full.", status: 503, ours: true };
  assert.equal(forced(ofMove(sending, { type: "failed", failure })), undefined);
});

test("at one screen the only card plays itself once it is seen, and at no telling speed", () => {
  const host = new Host(["human", "human"], "screen");
  const forced = (table) => effectsOf(table, "instant").find(({ news }) => news?.type === "forced");
  const covered = newTable(host.room(0, null, { needs_hand: true }), ["ann", "bo"]);
  const own = host.room(0, 0, { needs_hand: true, hand: [3, 3, 3], legal: ["play 3"] });
  const open = after(covered, { type: "uncover" }, { type: "mover", room: own });
  assert.deepEqual(
    [forced(covered), forced(step(open, { type: "cover" }))],
    [undefined, undefined],
  );
  assert.ok(forced(open).ms > 1000 && forced(open).spread > 1000);
  const sending = checked(step(open, forced(open).news));
  assert.deepEqual([sending.outbox.moves, displayOf(sending).cover], [["play 3"], "played"]);
});

test("the last round is the same whether it was watched or found after a reload", () => {
  const host = new Host(["human", "easy"], "bot");
  const first = host.table();
  for (const move of ["deal", "go", "roll 9", "deal", "go", "roll 4", "deal"]) host.add(1, move);
  const reloaded = (seen) => newTable(host.room(0), ["token", null], { seen });
  const rounds = [2, 3, 4, 6, 7].map((seen) => reloaded(seen).lastRound?.seq);
  assert.deepEqual(rounds, [undefined, undefined, 3, 3, 6]);
  assert.equal(shownToTheEnd(step(first, news(host, 0))).lastRound.seq, 6);
  assert.ok(pauseOf(reloaded(3), "steady") > 2500);
  assert.equal(pauseOf(reloaded(3), "instant"), 0);
});
