/** The class game in play: the shared dice, and a button for each pupil. */

import { die, pencil } from "../../games/dice/pieces.js";
import { announce, toast } from "../../lib/announce.js";
import { button, nearest, problemNote } from "../../lib/controls.js";
import { confirmAction } from "../../lib/dialog.js";
import { h, spoken } from "../../lib/dom.js";
import { holdTaps } from "../../lib/taps.js";
import { said, t, tn } from "../../lib/words.js";
import { act, record } from "../classes.js";
import { SIDES } from "../devices/throws.js";
import { shortNames } from "../names.js";
import { canTap, playing, playOut, scrapOf, totalOf } from "../record/game.js";
import { nameOf } from "../record/pupils.js";
import { step } from "../record/record.js";
import { fixTap, goOn, newGameButton, onwardButton, undoOwn } from "./actions.js";
import { openPupils } from "./pupil-list.js";

/** @import { ClassGame, Round } from "../record/game.js" */

// Long enough for the class to see a double, before a tap on the same spot can move on.
const DOUBLE_MS = 1000;

/** Returns its view. */
export function createBoard() {
  const realDice = createRealDice();
  let announced = "";

  function goOnByButton() {
    goOn();
    const { game } = record();
    if (game && playOut(game).at(-1)?.isOver) holdTaps(DOUBLE_MS);
  }

  return (/** @type {ClassGame} */ game, /** @type {boolean} */ isPaused) => {
    const [rounds, pupils] = [playOut(game), playing(record().pupils)];
    const round = rounds[rounds.length - 1];
    const isLast = rounds.length === game.rounds;
    const news = newsOf(round, pupils.filter(({ id }) => !round.banked.has(id)).length);
    function afterDraw() {
      const words = `${rollOf(round)} ${news}`;
      if (announced && words !== announced) announce(words);
      announced = words;
    }
    const onward = isLast ? t("See the results") : t("Next round");
    const labels = shortNames(pupils.map(nameOf));
    const columns = Math.max(1, Math.ceil(Math.sqrt(pupils.length * 0.6)));
    const finish = () => act({ type: "game", do: "finish" });
    return h(
      "div",
      { class: "class-board stack" },
      h(
        "div",
        { class: "class-dice stack" },
        h("h1", {}, t("Round {round} of {rounds}", { round: rounds.length, rounds: game.rounds })),
        scrapSheet(round, game.shown),
        h("p", { class: "class-news", afterDraw }, news),
        button(round.isOver ? onward : t("Roll"), goOnByButton, {
          look: isPaused ? "big" : "primary big",
          key: "go on",
        }),
      ),
      h(
        "div",
        { class: "pupils tiles", role: "group", "aria-label": t("Pupils"), vars: { columns } },
        pupils.map((pupil, at) => tile(pupil, labels[at], rounds)),
      ),
      h(
        "div",
        { class: "class-tools stack tight" },
        realDice(round.isOver && isLast),
        h(
          "div",
          { class: "actions" },
          undoOwn(game),
          button(t("Fix a tap"), fixTap),
          button(t("Pupils"), openPupils),
        ),
        h(
          "div",
          { class: "actions" },
          newGameButton(game),
          button(t("Finish early"), finish, { disabled: !round.isOver || isLast }),
        ),
        onwardButton(isPaused ? "primary" : ""),
      ),
    );
  };
}

/** @param {Round} round */
function rollOf(round) {
  if (!round.faces) return "";
  const blanks = { faces: round.faces, scrap: scrapOf(round) };
  return round.isOver ? `${said(round.faces)}.` : t("{faces}. The scrap is {scrap}.", blanks);
}

/** @param {Round} round @param {number} standing */
function newsOf({ faces, isOver }, standing) {
  if (!faces) return t("Everyone stand up!");
  if (!standing)
    return isOver
      ? t("A double! All safe.")
      : t("All seated. Roll on: how far would it have gone?");
  if (isOver)
    return tn("A double! {count} pupil caught.", "A double! {count} pupils caught.", standing);
  return t("{standing} standing. Tap a name to bank.", { standing });
}

/** @param {Round} round @param {number} key */
function scrapSheet(round, key) {
  const dice = (round.faces ?? [0, 0]).map((face) => die(face, { tumble: Boolean(round.faces) }));
  const scrap = h("span", { class: [round.isOver && "crossed-out"] }, pencil(scrapOf(round)));
  return h(
    "div",
    { class: "class-sheet ruled row centred" },
    h("span", { class: "dice", key }, dice),
    h("span", { class: "class-scrap" }, h("b", {}, t("Scrap")), scrap),
  );
}

/** @param {import("../record/pupils.js").Pupil} pupil @param {string} label Its name, made to fit. @param {Round[]} rounds */
function tile(pupil, label, rounds) {
  const [{ id }, name, round] = [pupil, nameOf(pupil), rounds[rounds.length - 1]];
  const banked = round.banked.get(id);
  const isCaught = round.isOver && !banked;
  function onclick() {
    if (canTap(round, id)) act({ type: "game", do: "tap", pupil: id });
    else if (scrapOf(round)) toast(t("The dice have moved on. Use “Fix a tap” to change that."));
  }
  const states = { "aria-pressed": Boolean(banked), "aria-disabled": !canTap(round, id) };
  const gained = (isCaught || banked) && h("span", { dir: "ltr" }, `(+${banked ?? 0})`);
  return h(
    "button",
    {
      type: "button",
      class: ["pupil column", isCaught && "caught"],
      key: id,
      title: name,
      ...states,
      onclick,
    },
    label !== name && spoken(name),
    h("bdi", { class: "pupil-name", "aria-hidden": label !== name || null }, label),
    h("span", {}, spoken(`, ${t("Total")} `), h("b", {}, totalOf(rounds, id)), " ", gained),
  );
}

/** Returns the view of a form for the faces of dice that were really thrown. */
function createRealDice() {
  let problem = "";

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const input = nearest(event, "input");
    const faces = [...input.value.normalize("NFKC").replace(/[\s,.+&]|\p{L}{2,}/gu, "")].map(
      Number,
    );
    const isRoll = faces.length === 2 && faces.every((face) => face >= 1 && face <= SIDES);
    problem = isRoll
      ? ""
      : t("Type both dice, each from 1 to {sides}, like 3 5.", { sides: SIDES });
    if (!isRoll) return input.select();
    input.value = "";
    const action = /** @type {const} */ ({ type: "game", do: "enter", faces });
    const [before, after] = [record().game, step(record(), action).game];
    const isRedone = before && after && before.moves.some((move, at) => move !== after.moves[at]);
    const isLoss =
      isRedone &&
      (before.moves.length > after.moves.length || before.taps.length > after.taps.length);
    const warning = t(
      "You have gone back, and these dice differ from last time. The later rolls, and what was banked on them, will be lost.",
    );
    if (isLoss)
      confirmAction(t("Different dice?"), warning, t("Enter")).then(
        (isSure) => isSure && act(action),
      );
    else act(action);
  }

  // Once it is of no use it keeps its room, so that nothing slides under a second click.
  return (/** @type {boolean} */ isSpent) => {
    const input = h("input", {
      class: "grow",
      inputmode: "numeric",
      autocomplete: "off",
      placeholder: "3 5",
    });
    return h(
      "form",
      { class: ["real-dice row", isSpent && "spent"], onsubmit },
      h("label", { class: "row grow" }, h("span", { class: "field-label" }, t("Real dice")), input),
      h("button", { class: "button" }, t("Enter")),
      problemNote(problem),
    );
  };
}
