/** The opponent matters: the 70-point question, on the strategy map. */

import { strategyMap } from "../../games/dice/strategy-map.js";
import { host } from "../../host.js";
import { percent } from "../../lib/format.js";
import { t } from "../../lib/words.js";
import { doneOn, keepDone } from "../classes.js";
import { onPaper, written } from "./pictures.js";

// Scores on the way to the question's, at which the dot is still on "Stop" and then on "Roll".
const SCORES_BETWEEN = [30, 60];

/** @param {import("../screen.js").Context} context @returns {Promise<import("../step.js").Content>} */
export async function opponent({ signal }) {
  const [level, behind] = (await host.call("opponent_figures", {}, { signal })).choices;
  const start = { seat: 0, mine: 0, scrap: level.scrap };
  const keep = (/** @type {number} */ value) => keepDone("opponent", { value });
  const tried = strategyMap(
    { ...start, theirs: doneOn("opponent", { value: level.theirs }).value },
    signal,
    keep,
  );
  const asked = strategyMap({ ...start, theirs: behind.theirs }, signal);
  /** @param {typeof level} choice */
  const chances = ({ theirs, roll, stop }) =>
    t("Against {theirs}, rolling wins {roll} of games and stopping wins {stop}.", {
      theirs,
      roll: percent(roll, 0),
      stop: percent(stop, 0),
    });
  return {
    setting: t(
      "The game is a race to 100, and you went first. You have {scrap} on your scrap, but your score is still 0. The other player has {theirs}.",
      behind,
    ),
    facts: { scrap: behind.scrap },
    answer: Number(behind.roll > behind.stop),
    task: t(
      "The dot is you, with {scrap} on the scrap. Slide their score up. What happens?",
      level,
    ),
    why: [
      chances(behind),
      `${chances(level)} ${t("There, you should stop.")}`,
      t("Dare more when they are close to winning, and less when they are not."),
    ],
    picture: () =>
      onPaper(
        written(t("Your score"), 0),
        written(t("Their score"), behind.theirs),
        written(t("Your scrap"), behind.scrap),
      ),
    stops: () => [level.theirs, ...SCORES_BETWEEN, behind.theirs],
    moveTo: (theirs) => tried.moveTo({ theirs }),
    controls: tried.controls,
    figure: (isRevealed) => (isRevealed ? asked : tried).figure(),
  };
}
