import "./no-page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { verdict } from "../../src/pushluck/web/learn/strategies/verdict.js";

const MOST = 10_000;

function said(games, wins, exact = []) {
  const results = ["Cats", "Bears"].map((name, at) => {
    return { name, games, wins: at ? games - wins : wins, exact: exact[at] };
  });
  return verdict(results, MOST);
}

test("the verdict says when a win may be chance", () => {
  assert.deepEqual(
    [said(10, 1), said(10, 5), said(100, 44), said(MOST, 4400), said(10, 7, [0.4, 0.6])],
    [
      "“Bears” won well, but flukes like that do happen. Play more games.",
      "It is level at the top.",
      "“Bears” won most, but the ranges overlap, so it may be chance.",
      "“Bears” won by so much that it is hardly likely to be chance.",
      "“Cats” won most, but only by luck! In the long run, “Bears” is best.",
    ],
  );
});

test("it never asks for more games than there are, nor doubts what it has revealed", () => {
  for (let wins = 4800; wins <= 5200; wins++) {
    assert.doesNotMatch(said(MOST, wins), /more games/);
    assert.doesNotMatch(said(MOST, wins, [0.51, 0.49]), /fluke|chance|more games/);
  }
});
