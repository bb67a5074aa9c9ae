/** The dice game's buttons. */

import { h, range } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { dockButton, keypad, moveOf, twoLines, undoButton } from "../dock.js";
import { die } from "./pieces.js";

/** @import { DicePosition } from "./narration.js" */

const STOP = { name: "stop", shortcut: "S", look: "button big" };

/** @param {DicePosition} position @param {(move: string) => void} onMove */
export function rollOrStop(position, onMove) {
  const { view } = position;
  const isChoice = view.legal.includes("stop");
  // In a choice, the brighter button would look like advice.
  const look = isChoice ? "button big" : "button big primary";
  const roll = dockButton(
    { ...moveOf(position, "roll", onMove), shortcut: "R", look },
    isChoice ? t("Roll again") : t("Roll"),
  );
  return h("div", { class: "actions" }, roll, stopButton(position, onMove));
}

/**
 * @param {DicePosition} position
 * @param {object} table
 * @param {(faces: string[]) => void} table.tapIn
 * @param {(move: string) => void} table.onMove
 * @param {() => void} table.undo
 */
export function tableControls(position, { tapIn, onMove, undo }) {
  const { rules, locked, canUndo, unsaved = [], draft = [] } = position;
  const pips = rules.sides <= 6;
  const keys = range(1, rules.sides).map((face) =>
    dockButton(
      {
        name: `face ${face}`,
        // The next player may roll while a bot's turn is still to come or on show.
        enabled: true,
        act: () => tapIn([...draft, String(face)]),
        shortcut: rules.sides < 10 ? String(face) : undefined,
        label: String(face),
        look: pips ? "piece-button" : "button",
      },
      pips ? die(face) : face,
    ),
  );
  const midRoll = draft.length > 0;
  const waiting = unsaved.at(-1);
  // The view is behind the taps, so the server will judge whether a stop is allowed.
  const stop = waiting
    ? dockButton(
        { ...STOP, enabled: !midRoll && waiting !== "stop", act: () => onMove("stop") },
        t("Stop"),
      )
    : stopButton({ ...position, locked: locked || midRoll }, onMove);
  const actions = h(
    "div",
    { class: "actions" },
    undoButton(midRoll || (waiting ? waiting !== "undo" : Boolean(canUndo)), undo),
    stop,
  );
  return [keypad(t("Tap each die as it fell"), keys, { repeats: true }), actions];
}

/** @param {DicePosition} position @param {(move: string) => void} onMove */
function stopButton(position, onMove) {
  const { view } = position;
  const legal = view.legal.includes("stop");
  const gain = view.stopping_wins ? t("and win!") : t("bank {scrap}", { scrap: view.scrap });
  const look = `${STOP.look}${view.stopping_wins ? " winning" : ""}`;
  return dockButton(
    { ...STOP, ...moveOf(position, "stop", onMove), look },
    twoLines(t("Stop"), legal ? gain : undefined),
  );
}
