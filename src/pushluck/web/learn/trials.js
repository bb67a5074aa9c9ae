/** Has the host play many games, a few at a time, so that the result can be watched settling. */

import { host } from "../host.js";
import { signalRenewer } from "../lib/api.js";
import { redraw } from "../lib/draw.js";
import { createRequest } from "./asking.js";
import { doneOn, keepDone } from "./classes.js";

/** @typedef {{games: number, wins: number[], firstWins: number}} Trial `games` is each one's. */

const GAMES_PER_REQUEST = 500;

/**
 * One trial at a time. The screen's `value` is a place in `sizes`, and `finished` keeps the latest
 * trial at each. The clicker shows that again, and `run` plays a new one.
 * @param {string} name The screen's.
 * @param {string[]} strategies As the names of bots.
 * @param {number[]} sizes The clicker's stops, from 0.
 * @param {AbortSignal} leaving
 */
export function createTrials(name, strategies, sizes, leaving) {
  const newSignal = signalRenewer(leaving);
  const done = () =>
    doneOn(name, { value: 0, finished: /** @type {Record<number, Trial>} */ ({}) });
  const unplayed = () => ({ games: 0, wins: strategies.map(() => 0), firstWins: 0 });
  /** @type {{value: number, trial: Trial, request: ReturnType<typeof createRequest>} | null} */
  let underWay = null;

  /** @param {number} value @param {boolean} [isNew] */
  function moveTo(value, isNew = false) {
    const signal = newSignal();
    const trial = unplayed();
    async function play() {
      while (trial.games < sizes[value]) {
        const games = Math.min(GAMES_PER_REQUEST, sizes[value] - trial.games);
        const played = await host.call("trial", { strategies, games }, { signal });
        trial.games += games;
        trial.wins = trial.wins.map((wins, index) => wins + played.wins[index]);
        trial.firstWins += played.first_wins;
        redraw();
      }
      underWay = null;
      keepDone(name, { finished: { ...done().finished, [value]: trial } });
    }
    underWay = null;
    if (value && (isNew || !done().finished[value]))
      underWay = { value, trial, request: createRequest(play) };
    if (done().value !== value) keepDone(name, { value });
  }

  /** How the trial on show stands. `problem` says why it stopped short, with a button to go on. */
  function state() {
    const { value, finished } = done();
    const own = underWay?.value === value ? underWay : null;
    const trial = own?.trial ?? finished[value] ?? unplayed();
    const problem = own?.request.error ? own.request.note() : null;
    return { ...trial, value, wanted: sizes[value], problem, isBusy: Boolean(own) && !problem };
  }

  /** Answers whether a failed trial is being tried again. */
  function retry() {
    return Boolean(underWay?.request.isWorthRetrying() && underWay.request.send());
  }

  moveTo(done().value);
  const run = (/** @type {number} */ size) => moveTo(sizes.lastIndexOf(size), true);
  return { stops: () => [...sizes.keys()], moveTo, run, state, retry };
}
