/** The strategies against each other: games played, beside the exact answer. */

import { chart } from "../../charts/frame.js";
import { intervals } from "../../charts/intervals.js";
import { host } from "../../host.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { redraw } from "../../lib/draw.js";
import { t } from "../../lib/words.js";
import { createRequest } from "../asking.js";
import { doneOn, keepDone } from "../classes.js";
import { nextStop } from "../clicker.js";
import { RUN_SIZES, runButtons, tallyLine } from "../experiment.js";
import { createTrials } from "../trials.js";
import { verdict } from "./verdict.js";

/** @import { Result } from "../../charts/intervals.js" */

const SCREEN = "strategies";
/** The plan has ten games played a few times, to see the winner change. */
const SIZES = [0, 10, 10, ...RUN_SIZES];
const UNPLAYED = {
  value: 0,
  isRevealed: false,
  finished: {},
  shares: /** @type {number[] | null} */ (null),
};

/** Its results stand for as long as the same rules are entered. @param {string[]} bots @param {AbortSignal} signal */
export function createContest(bots, signal) {
  const canPlay = bots.length > 1;
  const done = () => doneOn(SCREEN, { ...UNPLAYED, bots });
  if (done().bots.join() !== bots.join()) keepDone(SCREEN, { ...UNPLAYED, bots });
  const trials = createTrials(SCREEN, bots, SIZES, signal);
  /** @type {ReturnType<typeof createRequest> | undefined} */
  let solving;
  let solved = 0;

  async function solve() {
    // The host keeps each pair that it has worked out, so one more group at a time shows progress.
    for (let count = 2; count <= bots.length; count++) {
      const { shares } = await host.call("exact", { strategies: bots.slice(0, count) }, { signal });
      solved = (count * (count - 1)) / (bots.length * (bots.length - 1));
      if (count === bots.length) keepDone(SCREEN, { shares });
      redraw();
    }
  }

  /** @param {boolean} isRevealed */
  function reveal(isRevealed) {
    keepDone(SCREEN, { bots, isRevealed });
    if (isRevealed && !done().shares) solving ??= createRequest(solve);
  }

  /** @param {() => void} play */
  function entered(play) {
    keepDone(SCREEN, { bots });
    play();
  }

  /** False if the contest has no further to go that way. @param {import("../clicker.js").Direction} direction */
  function press(direction) {
    const { value, isRevealed } = done();
    const stop = nextStop(trials.stops(), value, direction);
    if (!canPlay) return false;
    if (direction > 0 && trials.retry()) return true;
    if (direction < 0 && isRevealed) reveal(false);
    else if (stop !== undefined) entered(() => trials.moveTo(stop));
    else if (direction > 0 && !isRevealed) reveal(true);
    else if (direction > 0 && solving?.isWorthRetrying()) solving.send();
    else return false;
    return true;
  }

  /** @param {Result[]} results */
  function status(results) {
    const { games, wanted, value, problem, isBusy } = trials.state();
    const { isRevealed, shares } = done();
    if (problem) return problem;
    if (isBusy) return t("Playing: {games} of {wanted} games each.", { games, wanted });
    if (isRevealed && solving?.error) return solving.note();
    const waiting = t("The exact answer is on its way.");
    if (isRevealed && !shares)
      return [waiting, " ", h("progress", { "aria-label": waiting, value: solved || null })];
    const again = SIZES[value + 1] === wanted && t("Try {number}:", { number: value });
    return [
      again,
      again && " ",
      verdict(results, Math.max(...SIZES)) ||
        t("Predict the winner, then play. Each strategy goes first in half of its games."),
    ];
  }

  /** @param {string[]} names */
  function view(names) {
    const [{ games, wins, isBusy }, { isRevealed, shares }] = [trials.state(), done()];
    const results = names.map((name, at) => ({
      name,
      games,
      wins: wins[at],
      exact: isRevealed ? shares?.[at] : undefined,
    }));
    const describe = (/** @type {number} */ size) => t("Play {size} games each", { size });
    const flip = button(
      isRevealed ? t("Hide the answer") : t("Reveal the answer"),
      () => reveal(!isRevealed),
      { key: "reveal", disabled: !canPlay },
    );
    const run = (/** @type {number} */ size) => entered(() => trials.run(size));
    return h(
      "div",
      { class: "contest panel stack", vars: { rows: bots.length } },
      h(
        "div",
        { class: "contest-tools row" },
        runButtons(t("How many games each?"), describe, run, !canPlay),
        flip,
      ),
      chart(
        t("Share of games won"),
        canPlay ? intervals(results) : t("It takes two strategies to have a contest."),
      ),
      tallyLine(canPlay && status(results), isBusy),
    );
  }

  /** The results are put away, and the clicker brings them back unless an entry has changed. */
  function reopen() {
    reveal(false);
    trials.moveTo(0);
  }

  if (done().isRevealed) reveal(true);
  return { view, press, reopen, isOn: () => done().value > 0 || done().isRevealed };
}
