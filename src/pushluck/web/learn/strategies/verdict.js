/** What a contest shows. */

import { interval, Z_95 } from "../../charts/intervals.js";
import { t, tn } from "../../lib/words.js";

/** @import { Result } from "../../charts/intervals.js" */

// Exact answers closer than this are the same, but for rounding.
const LEVEL = 1e-9;
/** Equal groups part the 95% ranges in one contest of twenty, and these in one of a thousand. */
const Z_BEYOND_FLUKES = 3.29;
const MOST_NAMED = 3;

/** Whether the winner's lead could be chance, or once it is revealed, who is really best. @param {Result[]} results @param {number} mostGames */
export function verdict(results, mostGames) {
  const [winner, next] = results.toSorted((one, other) => other.wins - one.wins);
  const { name, games, exact } = winner;
  const isLevel = winner.wins === next.wins;
  if (exact !== undefined) {
    const top = Math.max(...results.map((each) => each.exact ?? 0));
    const best = results.filter((each) => top - (each.exact ?? 0) < LEVEL);
    const won = best.includes(winner)
      ? t("“{name}” won most.", { name })
      : t("“{name}” won most, but only by luck!", { name });
    return [games ? (isLevel ? t("It is level at the top.") : won) : [], bestOf(best)]
      .flat()
      .join(" ");
  }
  if (!games) return "";
  if (isLevel) return t("It is level at the top.");
  const isApart = (/** @type {number} */ z) => interval(winner, z).low > interval(next, z).high;
  if (isApart(Z_BEYOND_FLUKES))
    return t("“{name}” won by so much that it is hardly likely to be chance.", { name });
  if (games >= mostGames)
    return isApart(Z_95)
      ? t("“{name}” won well, and is probably the better by a little.", { name })
      : t("“{name}” won most, but even after so many games it is too close to rule out chance.", {
          name,
        });
  return isApart(Z_95)
    ? t("“{name}” won well, but flukes like that do happen. Play more games.", { name })
    : t("“{name}” won most, but the ranges overlap, so it may be chance.", { name });
}

/** @param {Result[]} best */
function bestOf(best) {
  const names = best.map(({ name }) => t("“{name}”", { name }));
  if (best.length > MOST_NAMED)
    return t("In the long run, {number} strategies are equal best.", { number: best.length });
  return tn(
    "In the long run, {names} is best.",
    "In the long run, {names} are equal best.",
    best.length,
    { names },
  );
}
