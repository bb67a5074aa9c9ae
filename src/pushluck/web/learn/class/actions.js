/** What the teacher can do to the class game, from its board and from its results. */

import { toast } from "../../lib/announce.js";
import { button, choices, field, select } from "../../lib/controls.js";
import { confirmAction, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t, tn } from "../../lib/words.js";
import { act, record } from "../classes.js";
import { facesOf, throwsOf } from "../devices/throws.js";
import { isInLesson, leave, screenAfter, titleOf } from "../plan.js";
import { isFinished, lastOwnAction, playing, playOut } from "../record/game.js";
import { nameOf } from "../record/pupils.js";
import { pupilSelect } from "./pupil-list.js";

/** @import { ClassGame } from "../record/game.js" */

export function goOn() {
  const faces = facesOf("roll", Math.floor(Math.random() * throwsOf("roll")));
  act({ type: "game", do: "go on", faces });
}

/** It says what it will take back, and then that it has. @param {ClassGame} game @param {string} [look] */
export function undoOwn(game, look) {
  const what = describe(game);
  const undo = () => what && act({ type: "game", do: "undo" }) && toast(what);
  return button([icon("undo"), t("Undo")], undo, { look, "aria-disabled": !what });
}

/** @param {ClassGame} game */
function describe(game) {
  const last = lastOwnAction(game);
  if (!last) return "";
  if ("next" in last) return t("Taken back: the start of this round.");
  if ("finish" in last) return t("Taken back: the end of the game.");
  if ("faces" in last) {
    const seated = (/** @type {number} */ shown) => playOut(game, shown).at(-1)?.banked.size ?? 0;
    const banks = seated(game.shown) - seated(game.shown - 1);
    const waiting = tn(
      "{count} bank on it comes back if you roll it again.",
      "{count} banks on it come back if you roll it again.",
      banks,
    );
    return `${t("Taken back: the roll of {faces}.", last)} ${banks ? waiting : ""}`.trim();
  }
  const pupil = record().pupils.find(({ id }) => id === last.pupil);
  const [name, { banked }] = [pupil ? nameOf(pupil) : "", last];
  return banked
    ? t("Taken back: your tap that banked {banked} for {name}.", { name, banked })
    : t("Taken back: your tap that stood {name} up.", { name });
}

/** @param {ClassGame} game */
export function newGameButton(game) {
  return button(t("New game"), async () => {
    const hasScores = game.moves.length > 0 && !isFinished(game);
    const warning = t("These scores will be wiped. The names are kept.");
    if (!hasScores || (await confirmAction(t("New game"), warning, t("New game"))))
      act({ type: "game", do: "clear" });
  });
}

/** To the lesson's next screen, if the lesson led here. It leaves the game as it is. @param {string} look */
export function onwardButton(look) {
  return (
    isInLesson() &&
    button([titleOf(screenAfter("class")), icon("next")], () => leave("class", 1), { look })
  );
}

/** Putting right when a pupil sat down, in any round, with every roll left as it was. */
export function fixTap() {
  const rounds = () =>
    playOut(record().game ?? { rounds: 0, began: 0, moves: [], shown: 0, taps: [] });
  let pupil = record().game?.taps.at(-1)?.pupil ?? playing(record().pupils)[0]?.id;
  let round = rounds().findLastIndex(({ scraps }) => scraps.length);
  const dialog = openDialog(t("Fix a tap"), () => {
    const all = rounds();
    if (!all[round]) return h("p", {}, t("There has been nothing to bank yet."));
    const { scraps, banked } = all[round];
    const labels = {
      0: t("Stayed up"),
      ...Object.fromEntries(scraps.map((scrap) => [scrap, scrap])),
    };
    const fix = (/** @type {string} */ chosen) =>
      act({ type: "game", do: "fix", pupil, round, banked: Number(chosen) || null });
    /** @type {[string, string][]} */
    const played = all.flatMap((each, at) =>
      each.scraps.length ? [[String(at), t("Round {number}", { number: at + 1 })]] : [],
    );
    return [
      field(
        t("Pupil"),
        pupilSelect(playing(record().pupils), pupil, (id) => {
          pupil = id;
        }),
      ),
      field(
        t("Round"),
        select(played, String(round), (chosen) => {
          round = Number(chosen);
        }),
      ),
      choices(t("Sat down at"), labels, String(banked.get(pupil) ?? 0), fix),
      h(
        "div",
        { class: "row end" },
        button(t("Done"), () => dialog.close(), { look: "primary" }),
      ),
    ];
  });
}
