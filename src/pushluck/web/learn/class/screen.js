/** The game that a whole class plays at once. Nothing in it is ever sent to the server. */

import { toast } from "../../lib/announce.js";
import { confirmAction } from "../../lib/dialog.js";
import { fill, h } from "../../lib/dom.js";
import { recall, remember } from "../../lib/storage.js";
import { text } from "../../text/learn-class.js";
import { leave, onClicker } from "../clicker.js";
import { pick } from "../experiment.js";
import { lessonPage } from "../frame.js";
import { classBoard } from "./board.js";
import { correctTap } from "./correction.js";
import { isFinished, isTap, playOut, replayed, rewound, withEvent } from "./game.js";
import { classResults } from "./results.js";
import { classSetup } from "./setup.js";

/**
 * @typedef {import("./game.js").ClassGame} ClassGame
 *
 * @typedef {object} Actions
 * @property {(event: import("./game.js").ClassEvent) => void} add
 * @property {() => void} goOn Rolls, or after a double moves on.
 * @property {() => void} undo
 * @property {() => void} mend
 * @property {() => void} newGame
 */

const SAVED = "class-game";

/** @param {import("../../payloads.js").Figures} figures @param {AbortSignal} signal */
export function classGame(figures, signal) {
  const holder = h("div", { class: "class-game column" });
  let game = savedGame();
  /** @type {ReturnType<typeof classBoard> | null} */
  let board = null;
  /** @type {ReturnType<typeof classSetup> | null} */
  let setup = null;
  // Back takes back what was done in this visit, and then leaves the earlier rounds alone.
  let movesBefore = game ? movesIn(game) : -1;

  /** @type {Actions} */
  const actions = {
    add: (event) => game && change(withEvent(game, event)),
    goOn: () => game && change(replayed(game) ?? withEvent(game, nextEvent(game, figures))),
    undo: () => game && change({ ...game, events: game.events.slice(0, -1), ahead: [] }),
    mend() {
      if (!game) return;
      const roundsNow = () => (game ? playOut(game, figures.outcomes) : []);
      correctTap(game.names, game.events.findLast(isTap)?.pupil ?? 0, roundsNow, actions.add);
    },
    async newGame() {
      const hasScores = game?.events.length || game?.ahead?.length;
      if (!hasScores || (await confirmAction(text.newGame, text.scoresGo, text.newGame))) {
        change(null);
      }
    },
  };

  /** @param {import("../clicker.js").Direction} direction */
  function press(direction) {
    if (direction > 0) {
      if (setup?.hasNames()) return setup.begin();
      if (game && !isFinished(game)) return actions.goOn();
    } else if (game && movesIn(game) > movesBefore) {
      if (movesIn(game) > 0) return change(rewound(game));
      if (!game.ahead?.length) return change(null);
    }
    leave("class", direction);
  }

  /** Show what another tab has done. False if it has done nothing. */
  function catchUp() {
    const saved = savedGame();
    if (JSON.stringify(saved) === JSON.stringify(game)) return false;
    if (saved?.names.join("\n") !== game?.names.join("\n")) board = null;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    game = saved;
    movesBefore = game ? movesIn(game) : -1;
    show();
    return true;
  }

  /** @param {ClassGame | null} next */
  function change(next) {
    // A tab that was asleep has heard nothing, and must not write over what it has missed.
    if (catchUp()) return toast(text.otherTab);
    game = next;
    movesBefore = Math.min(movesBefore, game ? movesIn(game) : -1);
    remember(SAVED, game);
    const before = holder.firstChild;
    show();
    if (holder.firstChild === before) return;
    scrollTo(0, 0);
    holder.closest("main")?.focus({ preventScroll: true });
  }

  function show() {
    setup = game ? null : classSetup(change);
    if (!game || isFinished(game)) {
      board = null;
      fill(holder, game ? classResults(game, figures, actions) : setup?.element);
      return;
    }
    if (!board) {
      board = classBoard(game.names, figures, actions);
      fill(holder, board.element);
    }
    board.show(game);
  }

  addEventListener("keydown", (event) => board?.catchDigit(event), { signal });
  addEventListener("storage", catchUp, { signal });
  onClicker(signal, press);
  show();
  return lessonPage({ title: text.title, part: "class", look: "class-screen column" }, holder);
}

/** @returns {ClassGame | null} */
function savedGame() {
  return recall(SAVED, null);
}

/** Everything but the taps on names. @param {ClassGame} game */
function movesIn({ events }) {
  return events.filter((event) => !isTap(event)).length;
}

/**
 * @param {ClassGame} game @param {import("../../payloads.js").Figures} figures
 * @returns {import("./game.js").ClassEvent}
 */
function nextEvent(game, { outcomes }) {
  const rounds = playOut(game, outcomes);
  if (!rounds[rounds.length - 1].isOver) return { faces: pick(outcomes, Math.random).faces };
  return rounds.length === game.rounds ? { finish: true } : { next: true };
}
