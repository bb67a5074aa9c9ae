/** Setting up a position of the dice game. */

import { choices } from "../../lib/controls.js";
import { t } from "../../lib/words.js";
import { numberField, numberProblem } from "../number-field.js";
import { MAP_STYLES, SEATS, strategyMap } from "./strategy-map.js";

/** @import { Setup } from "../explorer-setup.js" */

// The second player may face a finished score past the target.
const PAST_TARGET = 1.3;

export const usual = { seat: 0, mine: 20, theirs: 60, scrap: 30 };

export const styles = [MAP_STYLES];

/** @type {import("../explorer-setup.js").ExplorerForm["create"]} */
export function create(given, { target, isPublished, signal, change }) {
  const setup = { ...usual, ...given };
  const map = isPublished ? strategyMap(usual, signal) : null;
  let isPlayoff = false;
  return {
    setup,
    problem: () =>
      [0, 1].includes(setup.seat)
        ? numberProblem(setup, { scrap: t("Your scrap") })
        : t("Pick First or Second. This link has the seat “{typed}”.", {
            typed: String(setup.seat),
          }),
    controls: () => controls(setup, target, change),
    figure: () => (map && !isPlayoff ? map.figure() : null),
    onAnswer(view) {
      isPlayoff = "playoff" in view && view.playoff;
      if (!isPlayoff) map?.moveTo(setup);
    },
  };
}

/** @param {Setup} setup @param {number} target @param {(changes: Setup) => void} change */
function controls(setup, target, change) {
  const far = Math.ceil(target * PAST_TARGET);
  return [
    choices(t("You go"), SEATS, String(setup.seat), (seat) => change({ seat: Number(seat) })),
    numberField(t("Your score"), setup.mine, target - 1, (mine) => change({ mine })),
    numberField(t("Opponent’s score"), setup.theirs, setup.seat ? far : target - 1, (theirs) =>
      change({ theirs }),
    ),
    numberField(t("Your scrap"), setup.scrap, far, (scrap) => change({ scrap })),
  ];
}
