/** Practice: one often-misplayed position after another. */

import { loadUi } from "../games/games.js";
import { explain, signalRenewer, whenReady } from "../lib/api.js";
import { button, linkButton, problemNote } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { addressKeeper } from "../lib/router.js";
import { recall, remember } from "../lib/storage.js";
import { text as words } from "../text/coach-study.js";
import { text as common } from "../text/common.js";
import { BOARD_STYLES, barePosition } from "./board.js";
import { explorerPath } from "./explore/setup.js";
import { FRAME_STYLES, studyPage } from "./frame.js";
import { COACH_STYLES } from "./hint.js";
import { puzzle } from "./puzzle.js";
import { waitingNote } from "./waiting.js";

export const styles = [COACH_STYLES, BOARD_STYLES, FRAME_STYLES];

const text = words.practice;

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ params, query, signal }) {
  const { game } = params;
  const ui = await loadUi(game);
  const tally = recall(`practice.${game}`, { right: 0, tried: 0, streak: 0 });
  const score = h("p", { class: "practice-tally soft" });
  const stage = h("div", { tabindex: -1 });
  // With `?seed=`, a class gets the same positions in the same order.
  const given = query.get("seed") ?? "";
  let seed = /^-?\d{1,15}$/.test(given) ? Number(given) : Math.floor(Math.random() * 2 ** 31);
  /** The try at this position, kept in the browser's history so that it counts once.
   * @type {string | undefined} */
  let answered = history.state?.answered;
  const keepAddress = addressKeeper(signal);
  const keepPlace = () => keepAddress(`practice/${game}?seed=${seed}`, { answered });
  const newSignal = signalRenewer(signal);
  /** @param {number} which */
  const fetchPosition = (which) => whenReady(`practice/${game}?seed=${which}`, { signal });

  function showScore() {
    score.textContent = `${text.about} ${tally.tried ? text.tally(tally) : ""}`;
  }

  /** @param {boolean} isRight */
  function count(isRight) {
    tally.tried += 1;
    tally.right += Number(isRight);
    tally.streak = isRight ? tally.streak + 1 : 0;
    remember(`practice.${game}`, tally);
    showScore();
  }

  function next() {
    [seed, answered] = [seed + 1, undefined];
    load();
  }

  async function load() {
    keepPlace();
    const shown = newSignal();
    const hadFocus = stage.contains(document.activeElement);
    fill(stage, waitingNote().element);
    if (hadFocus) stage.focus({ preventScroll: true });
    try {
      fill(stage, question(await fetchPosition(seed), shown));
      if (hadFocus) stage.scrollIntoView({ block: "end" });
      // The server keeps what it has found, so the next position comes at once.
      fetchPosition(seed + 1).catch(explain);
    } catch (error) {
      const again = button(common.tryAgain, load);
      fill(stage, problemNote(explain(error), " ", again));
    }
  }

  /** @param {import("../payloads.js").Practice} reply @param {AbortSignal} shown */
  function question(reply, shown) {
    const { game: _, ...setup } = reply.position;
    const fetchAnswer = async () =>
      (await whenReady("positions", { body: reply.position, signal })).hint;
    /** @param {boolean} isRight @param {string} move */
    const onAnswer = (isRight, move) => {
      if (answered === undefined) count(isRight);
      answered = move;
      keepPlace();
      return [
        linkButton(text.explore, explorerPath(game, setup)),
        button(text.next, next, { look: "primary", "aria-keyshortcuts": "N" }),
      ];
    };
    const position = barePosition(reply, ui);
    return puzzle({ ui, position, fetchAnswer, onAnswer, answered, signal: shown });
  }

  showScore();
  load();
  return studyPage("practice", game, stage, score);
}
