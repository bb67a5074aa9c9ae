/** The game that a whole class plays at once. This browser is its one record. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { act, onClassChange, record } from "../classes.js";
import { onClicker } from "../clicker.js";
import { present } from "../devices/channel.js";
import { lessonPage } from "../frame.js";
import { leave, OPENING_ROUNDS, placeOf } from "../plan.js";
import { isFinished, playing, playOut } from "../record/game.js";
import { goOn } from "./actions.js";
import { createBoard } from "./board.js";
import { results } from "./results.js";
import { createSetup } from "./setup.js";

/** @param {import("../screen.js").Context} context */
export function create({ figures, signal }) {
  const [setup, board] = [createSetup(), createBoard()];
  // Back takes back what was done in this visit, and then leaves the earlier rounds alone.
  let shownAtFirst = record().game?.shown ?? -1;

  /** At the start of a lesson, the rest of the game waits for its end. @param {import("../record/game.js").ClassGame} game */
  function isPaused(game) {
    const played = playOut(game).filter(({ isOver }) => isOver).length;
    return placeOf("class").stage === 0 && played >= OPENING_ROUNDS && played !== game.rounds;
  }

  /** @param {import("../clicker.js").Direction} direction */
  function press(direction) {
    const { game, pupils } = record();
    if (direction > 0) {
      if (!game && playing(pupils).length) return setup.begin();
      if (game && !isFinished(game) && !isPaused(game)) return goOn();
    } else if (game && game.shown > shownAtFirst) {
      if (game.shown > 0) return act({ type: "game", do: "back" });
      if (!game.moves.length) return act({ type: "game", do: "clear" });
    }
    leave("class", direction);
  }

  /** Real dice can be typed straight after a tap on a name. @param {KeyboardEvent} event */
  function catchDigit({ key, ctrlKey, metaKey }) {
    const box = /** @type {HTMLElement | null} */ (document.querySelector(".real-dice input"));
    if (/^\d$/.test(key) && !ctrlKey && !metaKey) box?.focus();
  }

  /** @param {HTMLElement} _ @param {boolean} isNew */
  const afterDraw = (_, isNew) => isNew && scrollTo(0, 0);

  addEventListener("keydown", catchDigit, { signal });
  onClassChange(signal, () => {
    shownAtFirst = Math.min(shownAtFirst, record().game?.shown ?? -1);
  });
  onClicker(signal, press);
  present(signal, () => ({ type: "game" }));
  return () => {
    const { game } = record();
    const content = !game
      ? setup.view()
      : isFinished(game)
        ? results(game, figures)
        : board(game, isPaused(game));
    const holder = h(
      "div",
      { class: "class-game column", key: content.className, afterDraw },
      content,
    );
    return lessonPage(
      { title: t("The whole class plays"), part: "class", look: "class-screen column" },
      holder,
    );
  };
}
