import "./no-page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { toCsv } from "../../src/pushluck/web/learn/class/csv.js";
import * as rules from "../../src/pushluck/web/learn/record/game.js";
import { Teacher } from "./teacher.js";

// The scraps are 8, 19, 29 and 40 in the first round, and 11 and 20 in the second.
const GAME = "35 Ann Bo Bo 65 Bo 64 56 22 56 Ann 45 11";
const POINTS = { Ann: [8, 11], Bo: [19, 0], Cy: [0, 0] };

const played = (line = GAME) => new Teacher(["Ann", "Bo", "Cy"], 2).play(line);
const rounds = (teacher) => rules.playOut(teacher.record.game);
const table = (teacher) =>
  rules
    .standings(teacher.record.pupils, rounds(teacher))
    .map(({ pupil, points, total, place }) => [pupil.name, ...points, total, place]);
const times = (count, word) => Array(count).fill(word).join(" ");

test("level scores share a place, and the next place is skipped", () => {
  assert.deepEqual(table(played()), [
    ["Ann", 8, 11, 19, 1],
    ["Bo", 19, 0, 19, 1],
    ["Cy", 0, 0, 0, 3],
  ]);
});

test("a tap is fixed in an earlier round without touching a roll", () => {
  const teacher = played();
  teacher.game("fix", { pupil: teacher.id("Cy"), round: 0, banked: 40 });
  teacher.game("fix", { pupil: teacher.id("Ann"), round: 0, banked: null });
  assert.deepEqual(table(teacher), [
    ["Cy", 40, 0, 40, 1],
    ["Bo", 19, 0, 19, 2],
    ["Ann", 0, 11, 11, 3],
  ]);
  assert.deepEqual(rounds(teacher)[0].scraps, [8, 19, 29, 40]);
});

test("a name takes a tap only while its points are those on the scrap", () => {
  const tappable = (line) => {
    const teacher = played(line);
    const [round] = rounds(teacher);
    return teacher.names().filter((name) => rules.canTap(round, teacher.id(name)));
  };
  const lines = ["back", "35 Ann", "35 Ann 65 Bo", "35 Ann 65 Bo 64", "35 22"];
  assert.deepEqual(lines.map(tappable), [[], ["Ann", "Bo", "Cy"], ["Bo", "Cy"], ["Cy"], []]);
});

test("a fixed rule is scored on the same rolls", () => {
  const scores = [8, 20, 35, 41].map((stop) => rules.ruleScore(rounds(played()), stop).score);
  assert.deepEqual(scores, [19, 49, 40, 0]);
  assert.deepEqual(rules.luckiestRule(rounds(played())), { stop: 20, score: 49 });
});

test("going back to the start and forward again gives the same game", () => {
  const teacher = played().play(times(9, "back"));
  assert.deepEqual(teacher.points(), { Ann: [0], Bo: [0], Cy: [0] });
  assert.deepEqual(teacher.play(times(9, "on")).record, played().record);
});

test("the rolls ahead outlast a tap, but not another roll", () => {
  assert.deepEqual(rounds(played().play("back Cy on"))[1].faces, [1, 1]);
  const { moves, shown } = played().play("back back 12").record.game;
  assert.deepEqual([moves.slice(-2), shown], [[{ faces: [5, 6] }, { faces: [1, 2] }], 8]);
});

test("a file follows the locale's decimal mark", () => {
  const rows = [["Lee; Ann", 1.5, 1200]];
  for (const locale of ["en-GB", "es-MX", "ar-EG"]) {
    assert.equal(toCsv(rows, locale), '\ufeff"Lee; Ann",1.5,1200\r\n');
  }
  for (const locale of ["de-DE", "fr", "pt-BR"]) {
    assert.equal(toCsv(rows, locale), '\ufeff"Lee; Ann";1,5;1200\r\n');
  }
});

test("Undo after going back loses no later roll or bank", () => {
  // The two undos take Ann's tap on 11 away, and go back over its roll.
  const teacher = played().play("back back undo undo on on on");
  assert.deepEqual(teacher.record.game.moves, played().record.game.moves);
  assert.deepEqual(teacher.points(), { ...POINTS, Ann: [8, 0] });
});

test("a correction made while gone back stands on going forward, until it is undone", () => {
  const bo = (then) =>
    played()
      .play(`${times(8, "back")} Bo ${then}`)
      .points().Bo[0];
  assert.deepEqual([bo(times(8, "on")), bo(`undo ${times(8, "on")}`)], [8, 19]);
});

test("the same dice typed again go on along the history", () => {
  assert.deepEqual(played().play("back back back 56 on on").record, played().record);
});

test("a pupil leaves in mid-game, and everyone else keeps their points", () => {
  const teacher = played().play("back");
  teacher.pupils("remove", { id: teacher.id("Ann") });
  assert.deepEqual(table(teacher.play("on")), [
    ["Bo", 19, 0, 19, 1],
    ["Cy", 0, 0, 0, 2],
  ]);
});

test("an absent pupil is there next time, and an earlier game outlasts the list", () => {
  const teacher = played();
  teacher.pupils("mark", { id: teacher.id("Cy"), isAbsent: true });
  teacher.play("finish clear");
  assert.deepEqual(teacher.names(), ["Ann", "Bo", "Cy"]);
  teacher.pupils("list", { pupils: [] });
  const [game] = teacher.record.past;
  const lines = rules.standings(game.pupils, rules.playOut(game));
  assert.deepEqual(
    lines.map(({ pupil, total }) => `${pupil.name} ${total}`),
    ["Ann 19", "Bo 19"],
  );
});
