import "./no-page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { lastOwnAction } from "../../src/pushluck/web/learn/record/game.js";
import { entrants, groupName } from "../../src/pushluck/web/learn/record/strategies.js";
import { BEGAN, Teacher } from "./teacher.js";

const LIMITS = { strategies: 2, hold: 100, rolls: 20, behind: 100 };
const PREDICTING = { type: "predict", step: "due", facts: {} };
const HANDING_IN = { type: "strategy", limits: LIMITS, isOpen: true };

/** Its game has had scraps of 8 and 19, a double, and then 11 in the second round. */
function classOf(names = ["Ann", "Bo"]) {
  return new Teacher(names).play("35 65 22 56");
}

function vote(teacher, device, option) {
  teacher.scene = PREDICTING;
  teacher.hear(device, { type: "vote", step: "due", option });
}

function handIn(teacher, device, hold) {
  teacher.scene = HANDING_IN;
  return teacher.hear(device, { type: "strategy", name: "Owls", hold, rolls: 0, behind: 0 }).said;
}

test("a name on the list is that pupil, and any other is hidden until it has been seen", () => {
  const teacher = classOf(["Ann Lee", "Chan, Bo", "Sam Wu", "Sam Day"]);
  const names = ["ann", "BO", "Sam", "Rude", "Ann"].map(
    (name, at) => teacher.join(`d${at}`, name).pupil.name,
  );
  assert.deepEqual(names, ["Ann Lee", "Chan, Bo", "Sam", "Rude", "Ann"]);
  assert.deepEqual(teacher.names().slice(4), ["Pupil 5", "Pupil 6", "Pupil 7"]);
  for (const { id, asked } of teacher.record.pupils.slice(4))
    teacher.pupils("rename", { id, name: asked === "Rude" ? "" : asked });
  assert.deepEqual(teacher.names().slice(4), ["Sam", "Pupil 6", "Ann"]);
  assert.ok(!JSON.stringify(teacher.record).includes("Rude"));
});

test("a row that a device has held passes to another only when the teacher agrees", () => {
  const teacher = classOf();
  teacher.join("monday", "Ann");
  teacher.bank("monday", 0, 8);
  teacher.act({ type: "set", changes: { door: { isOpen: false } } });
  assert.equal(teacher.join("tuesday", "Ann").said, "closed");
  teacher.act({ type: "set", changes: { door: { isOpen: true } } });
  assert.equal(teacher.join("tuesday", "Ann").game.total, 0);
  teacher.bank("tuesday", 1, 11);
  assert.deepEqual(teacher.points(), { Ann: [8, 0], Bo: [0, 0], "Pupil 3": [0, 11] });
  teacher.assign("tuesday", "Ann", true);
  assert.equal(teacher.bank("monday", 0, 19).said, "moved");
  assert.deepEqual(teacher.points(), { Ann: [8, 11], Bo: [0, 0] });
});

test("a name that was taken before its owner came is repaired, with all that each did", () => {
  const teacher = classOf();
  for (const [device, scrap, option] of [
    ["bo", 8, 0],
    ["ann", 19, 2],
  ]) {
    teacher.join(device, "Ann");
    teacher.bank(device, 0, scrap);
    vote(teacher, device, option);
    handIn(teacher, device, scrap);
  }
  teacher.assign("ann", "Ann");
  teacher.assign("bo", "Bo");
  assert.deepEqual(teacher.points(), { Ann: [19, 0], Bo: [8, 0] });
  const { votes, strategies } = teacher.record;
  const done = (name) => {
    const own = (all) => all.find(({ pupil }) => pupil === teacher.id(name));
    return [own(votes).option, own(strategies).hold];
  };
  assert.deepEqual([...done("Ann"), ...done("Bo")], [2, 19, 0, 8]);
});

test("a corrected spelling keeps the device", () => {
  const teacher = classOf();
  teacher.join("ann", "Ann");
  teacher.pupils("rename", { id: teacher.id("Ann"), name: "Anne" });
  assert.equal(teacher.bank("ann", 1, 11).pupil.name, "Anne");
  assert.deepEqual(teacher.points().Anne, [0, 11]);
});

test("Not me gives no second vote, adds one row at most, and locks nobody out", () => {
  const teacher = classOf();
  teacher.join("ann", "Ann");
  teacher.act({ type: "set", changes: { door: { isOpen: false } } });
  for (const name of ["Ann", "Nick", "Nack", "Bo"]) {
    teacher.hear("ann", { type: "leave" });
    assert.equal(teacher.join("ann", name).pupil.name, name);
    vote(teacher, "ann", 1);
  }
  assert.deepEqual([teacher.names(), teacher.record.votes.length], [["Ann", "Bo", "Pupil 3"], 1]);
});

test("after Not me, banks go with the device only if its name was a mistake", () => {
  const after = (isMistake) => {
    const teacher = classOf();
    teacher.join("bo", "Ann");
    teacher.bank("bo", 0, 8);
    teacher.hear("bo", { type: "leave", isMistake });
    teacher.join("bo", "Bo");
    return [teacher.points(), teacher.join("ann", "Ann").isUnchecked];
  };
  assert.deepEqual(after(true), [{ Ann: [0, 0], Bo: [8, 0] }, false]);
  assert.deepEqual(after(false), [{ Ann: [8, 0], Bo: [0, 0], "Pupil 3": [0, 0] }, true]);
});

test("a pupil who is marked as away is told so, and does not play", () => {
  const teacher = classOf();
  teacher.join("ann", "Ann");
  teacher.pupils("mark", { id: teacher.id("Ann"), isAbsent: true });
  const { said, game } = teacher.bank("ann", 1, 11);
  assert.deepEqual([said, game, teacher.points().Ann], ["away", undefined, [0, 0]]);
});

test("Undo takes back the teacher's wrong tap, and leaves a bank that came after it", () => {
  const teacher = classOf();
  teacher.join("ann", "Ann");
  teacher.play("Bo").bank("ann", 1, 11);
  assert.equal(lastOwnAction(teacher.record.game).pupil, teacher.id("Bo"));
  assert.deepEqual(teacher.play("undo").points(), { Ann: [0, 11], Bo: [0, 0] });
  assert.deepEqual(teacher.play("undo on").points().Ann, [0, 11]);
  assert.equal(teacher.play("undo 12").view("ann").said, "rollGone");
});

test("a tap counts for its own roll, once, however late", () => {
  const teacher = classOf();
  teacher.join("ann", "Ann");
  const tap = { type: "bank", began: BEGAN, round: 0, scrap: 8 };
  const view = teacher.hear("ann", tap, 50);
  assert.deepEqual([view.said, view.game.total, teacher.points().Ann], [undefined, 8, [8, 0]]);
  teacher.game("fix", { pupil: teacher.id("Ann"), round: 0, banked: null });
  teacher.hear("ann", tap, 50);
  assert.deepEqual(teacher.points().Ann, [0, 0]);
});

test("a tap waits ahead while the teacher has gone back over its roll", () => {
  const teacher = classOf().play("back back");
  teacher.join("ann", "Ann");
  assert.equal(teacher.bank("ann", 1, 11).game.total, 0);
  assert.deepEqual(teacher.play("on on").points().Ann, [0, 11]);
});

test("a tap that cannot count says why", () => {
  const teacher = classOf();
  teacher.join("ann", "Ann");
  const said = (...tap) => teacher.bank("ann", ...tap).said;
  assert.deepEqual(
    [said(0, 9), said(2, 8), said(0, 8, 6), said("length", 8)],
    Array(4).fill("rollGone"),
  );
  assert.deepEqual([said(0, 19), said(0, 19), said(0, 8)], [undefined, undefined, "seated"]);
  teacher.pupils("remove", { id: teacher.id("Ann") });
  assert.equal(said(1, 11), "removed");
});

test("only throws that dice can make are pooled, and only so many", () => {
  const teacher = classOf();
  teacher.join("ann", "Ann");
  teacher.scene = { type: "throw", step: "due", dice: "turn" };
  const count = (throws, step = "due") =>
    teacher.hear("ann", { type: "trial", step, throws }).trials;
  assert.deepEqual(
    [[1, 2], [0, 1, 7], [36], [], "7", [1.5, 7]].map((each) => count(each)),
    Array(6).fill(0),
  );
  assert.deepEqual([count([1, 7], "nine"), count([1, 7])], [0, 1]);
  assert.equal(Array.from({ length: 30 }, () => count([35])).at(-1), 20);
});

test("a group's later entry replaces its first, and the examples give up their places", () => {
  const teacher = classOf(["Ann", "Bo", "Cy"]);
  const entered = () =>
    entrants(teacher.record.strategies, 2).map((each) => `${groupName(each)}: ${each.hold}`);
  for (const name of teacher.names()) teacher.join(name, name);
  assert.deepEqual(
    [handIn(teacher, "Ann", 20), handIn(teacher, "Ann", 30)],
    [undefined, undefined],
  );
  assert.deepEqual(entered(), ["Careful Cats: 20", "Group 1: 30"]);
  const said = [handIn(teacher, "Bo", 101), handIn(teacher, "Bo", 25), handIn(teacher, "Cy", 9)];
  assert.deepEqual(said, ["movedOn", undefined, "noRoom"]);
  assert.deepEqual(entered(), ["Group 1: 30", "Group 2: 25"]);
  for (const seen of teacher.record.strategies.filter(({ asked }) => asked))
    teacher.act({ type: "strategies", do: "save", strategy: { ...seen, name: seen.asked } });
  assert.deepEqual(entered(), ["Owls: 30", "Owls (2): 25"]);
});

test("nonsense from a device changes nothing but what it is told", () => {
  const teacher = classOf();
  teacher.join("ann", "Ann");
  const before = teacher.record;
  const numbered = [{ number: "9" }, { number: 99 }, { number: 100, type: "vote" }];
  for (const body of [null, 7, "x", [], ...numbered])
    teacher.act({ type: "message", device: "ann", body, scene: teacher.scene });
  assert.deepEqual({ ...teacher.record, devices: 0 }, { ...before, devices: 0 });
});
