/** Why going second is better: one strategy against itself. */

import { chart } from "../../charts/frame.js";
import { intervals } from "../../charts/intervals.js";
import { host } from "../../host.js";
import { percent } from "../../lib/format.js";
import { t } from "../../lib/words.js";
import { RUN_SIZES, runButtons, tallyLine } from "../experiment.js";
import { createTrials } from "../trials.js";
import { captioned, dice, onPaper } from "./pictures.js";

/** @param {import("../screen.js").Context} context @returns {Promise<import("../step.js").Content>} */
export async function second({ figures, signal }) {
  const { twin, twin_first, perfect_first } = await host.call("opponent_figures", {}, { signal });
  const trials = createTrials("second", [twin, twin], [0, ...RUN_SIZES], signal);
  const seats = [t("First player"), t("Second player")];
  return {
    ...trials,
    setting: t(
      "Both players get the same number of turns. If the first player reaches 100, the second still gets a last turn to beat them.",
    ),
    answer: Number(perfect_first < 0.5),
    task: t(
      "Two players use the same rule: stop at {stop}. How many games does it take to be sure?",
      { stop: figures.best_stop },
    ),
    why: [
      t(
        "On the last turn, the second player knows the score to beat. The first player has to guess how much is enough.",
      ),
      t(
        "With this rule, the second player wins {share} of games. If both play perfectly, it is still {perfect}.",
        { share: percent(1 - twin_first), perfect: percent(1 - perfect_first) },
      ),
    ],
    picture: () => onPaper(seats.map((seat, at) => captioned(seat, dice([at + 1])))),
    controls() {
      const { games, firstWins: first, problem, isBusy } = trials.state();
      const tally = games
        ? t("In {games} games, the first player won {first} and the second won {second}.", {
            games,
            first,
            second: games - first,
          })
        : t("No games yet.");
      return [
        runButtons(t("How many games?"), (size) => t("Play {size} games", { size }), trials.run),
        tallyLine(problem ?? tally, isBusy),
      ];
    },
    figure(isRevealed) {
      const { games, firstWins } = trials.state();
      const [wins, exact] = [
        [firstWins, games - firstWins],
        isRevealed ? [twin_first, 1 - twin_first] : [],
      ];
      return chart(
        t("Who won?"),
        intervals(seats.map((name, at) => ({ name, games, wins: wins[at], exact: exact[at] }))),
      );
    },
  };
}
