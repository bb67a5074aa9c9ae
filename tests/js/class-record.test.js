/** Classes as the browser keeps them: under seeded runs of everything at once, and from each release. */

import "./no-page.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as classes from "../../src/pushluck/web/learn/classes.js";
import { playOut, totalOf } from "../../src/pushluck/web/learn/record/game.js";
import { nameOf } from "../../src/pushluck/web/learn/record/pupils.js";
import { Teacher } from "./teacher.js";

const WITH_DEVICES = ["Ann", "Bo", "Cy", "Dee", "Ed"];
const WITHOUT = ["Flo", "Gus", "Hal"];
const TYPED = [...WITH_DEVICES, "Ace", "Boss"];

/** A browser that has stored this, and has room for so many characters in any one key. */
function openLesson(stored = {}, room = Infinity) {
  globalThis.localStorage = {
    getItem: (key) => stored[key] ?? null,
    removeItem: (key) => delete stored[key],
    setItem(key, value) {
      if (value.length > room) throw new RangeError("full");
      stored[key] = value;
    },
  };
  classes.followClasses(new AbortController().signal);
  return stored;
}

function sample(name) {
  return JSON.parse(readFileSync(new URL(`../browser/samples/${name}.json`, import.meta.url)));
}

/** Numbers below a limit, by Park and Miller's generator. */
function seeded(seed) {
  let state = seed * 7919;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/** What really happened in the room, noted by child and with no rows or devices. */
class Witness {
  /** The teacher's rolls and taps, in order. */
  acts = [];
  /** The rolls that Undo has taken back, the next first. */
  waiting = [];

  rolls() {
    return this.acts.filter((act) => "scrap" in act);
  }

  latest() {
    return this.rolls().at(-1) ?? { round: 0, scrap: 0 };
  }

  hasBanked(child) {
    return this.rolls().some(
      ({ round, seated }) => round === this.latest().round && seated.has(child),
    );
  }

  total(child) {
    const banked = this.rolls().filter(({ seated }) => seated.has(child));
    return banked.reduce((sum, { scrap }) => sum + scrap, 0);
  }
}

/** One class's lesson. Each call does one thing, to the record and before the witness. */
function lessonOf(random) {
  const teacher = new Teacher([...WITH_DEVICES, ...WITHOUT], 99, classes);
  const witness = new Witness();
  const ids = Object.fromEntries(teacher.record.pupils.map(({ name, id }) => [name, id]));
  const pick = (things) => things[random(things.length)];
  const assign = (child) =>
    teacher.pupils("assign", { device: child, id: ids[child], isShared: false });

  function roll() {
    const { round, scrap, isOver } = witness.latest();
    const faces = [1 + random(6), 1 + random(6)];
    const isDouble = faces[0] === faces[1];
    const rolled = { round, scrap: isDouble ? 0 : scrap + faces[0] + faces[1], isOver: isDouble };
    const fresh = isOver ? { round: round + 1, scrap: 0 } : rolled;
    witness.acts.push(witness.waiting.shift() ?? { ...fresh, seated: new Set() });
    teacher.game("go on", { faces });
  }

  function tap() {
    const child = pick(WITHOUT);
    // The witness cannot follow a bank that overrules one on a waiting roll.
    if (!witness.latest().scrap || witness.hasBanked(child) || witness.waiting.length) return;
    witness.latest().seated.add(child);
    witness.acts.push({ child });
    teacher.game("tap", { pupil: ids[child] });
  }

  function undo() {
    const last = witness.acts.pop();
    if (last?.child) witness.latest().seated.delete(last.child);
    else if (last) witness.waiting.unshift(last);
    teacher.game("undo");
  }

  function bank() {
    const [child, { round, scrap, seated }] = [pick(WITH_DEVICES), witness.latest()];
    if (!scrap || witness.waiting.length || !teacher.view(child).game) return;
    assert.equal(teacher.view(child).game.banked !== null, witness.hasBanked(child));
    const hadBanked = witness.hasBanked(child);
    teacher.bank(child, round, scrap);
    if (!hadBanked) seated.add(child);
  }

  const join = () => teacher.join(pick(WITH_DEVICES), pick(TYPED));
  const notMe = () => teacher.hear(pick(WITH_DEVICES), { type: "leave", isMistake: true });
  const repair = () => assign(pick(WITH_DEVICES));
  const rename = () =>
    teacher.pupils("rename", { id: pick(Object.values(ids)), name: pick(TYPED) });
  const mark = () => teacher.pupils("mark", { id: pick(Object.values(ids)), isAbsent: !random(2) });
  const things = [roll, roll, roll, tap, undo, bank, bank, bank, join, join, notMe, repair, mark];

  function check() {
    for (const child of WITH_DEVICES) assign(child);
    const rounds = playOut(teacher.record.game);
    const children = Object.keys(ids);
    assert.deepEqual(
      children.map((child) => totalOf(rounds, ids[child])),
      children.map((child) => witness.total(child)),
    );
    assert.equal(teacher.record.pupils.length, children.length);
    return children.reduce((sum, child) => sum + witness.total(child), 0);
  }

  // Once the others have their own rows, no device can type its way to a pupil who has none.
  const respell = () => WITH_DEVICES.every((child) => teacher.view(child).pupil) && rename();
  return { id: classes.currentId(), next: () => pick([...things, respell])(), check };
}

test("every point stays with its pupil, whatever happens and in whatever order", () => {
  let points = 0;
  for (let seed = 1; seed <= 150; seed++) {
    const random = seeded(seed);
    const stored = openLesson();
    const lessons = [lessonOf(random)];
    classes.addClass("8C");
    lessons.push(lessonOf(random));
    for (let turn = 0; turn < 12; turn++) {
      const [lesson, other] = random(2) ? lessons : lessons.toReversed();
      const untouched = stored[`pushluck.class.${other.id}`];
      classes.openClass(lesson.id);
      for (let count = random(30); count > 0; count--) lesson.next();
      assert.equal(stored[`pushluck.class.${other.id}`], untouched, `seed ${seed}`);
    }
    for (const lesson of lessons) {
      classes.openClass(lesson.id);
      points += lesson.check();
    }
  }
  assert.ok(points > 10_000, `only ${points} points were banked`);
});

function summary() {
  const { pupils, game, past, strategies, votes, stages, door } = classes.record();
  return {
    pupils: pupils.map((pupil) => [nameOf(pupil), game ? totalOf(playOut(game), pupil.id) : null]),
    waiting: game ? game.moves.length - game.shown : 0,
    past: past.map((each) => each.pupils.map(nameOf)),
    strategies: strategies.map(({ name, hold }) => `${name} ${hold}`.trim()),
    votes: votes.map(({ pupil, step, option }) => [pupil, step, option]),
    stages,
    code: door?.code,
  };
}

const EMPTY = {
  waiting: 0,
  past: [],
  strategies: ["20", "0"],
  votes: [],
  stages: [null, null],
  code: undefined,
};

test("what the first release stored opens whole", () => {
  const stored = openLesson(sample("lesson_1cc1e84"));
  assert.deepEqual(summary(), {
    ...EMPTY,
    pupils: [
      ["Ann Testson", 8],
      ["Bo Sample", 19],
      ["Cy Madeup", 9],
    ],
    strategies: ["20", "0", "Bold Bears (2) 25"],
  });
  assert.deepEqual(Object.keys(stored), ["pushluck.class.", "pushluck.class-index"]);
});

for (const name of ["classes_1", "classes_2"]) {
  test(`the sample ${name} opens whole`, () => {
    openLesson(sample(name));
    assert.deepEqual(summary(), {
      ...EMPTY,
      pupils: [
        ["Ann", 0],
        ["Pupil 2", 8],
      ],
      waiting: 1,
      votes: [[2, "doubles", 1]],
      stages: [1, null],
      code: "DGTB2J",
    });
    assert.equal(classes.record().pupils[1].asked, "Bo");
    assert.deepEqual(
      classes.allClasses().map((each) => each.name),
      ["My class", "8C"],
    );
    classes.openClass("");
    assert.deepEqual(summary(), { ...EMPTY, pupils: [["Cy", null]], past: [["Cy"]] });
  });
}

// This comes last, since what could not be stored stays in memory.
test("with no room for the records, the classes open and the old keys are kept", () => {
  const stored = openLesson(sample("classes_1"), 200);
  assert.equal(summary().code, "DGTB2J");
  assert.deepEqual(stored, sample("classes_1"));
});
