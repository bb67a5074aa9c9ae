/** A pupil's screen. It shows what the teacher's browser says, and needs no Python. */

import { d20 } from "../../games/cards/pieces.js";
import { die, pencil } from "../../games/dice/pieces.js";
import { host } from "../../host.js";
import { stayAwake } from "../../lib/awake.js";
import { button, problemNote } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { redraw } from "../../lib/draw.js";
import { messagePage, setTitle } from "../../lib/page.js";
import { navigate, showAgain } from "../../lib/router.js";
import { t, tn } from "../../lib/words.js";
import { createNameForm } from "../name-form.js";
import { nameOf } from "../record/pupils.js";
import { QUESTIONS } from "../steps/questions.js";
import { editStrategy } from "../strategies/editor.js";
import { pupilLink } from "./pupil-link.js";
import { facesOf, isComplete, MOST_TRIALS, throwsOf } from "./throws.js";

/** @import { Refusal, Scene, View } from "../record/register.js" */
/** @typedef {ReturnType<typeof pupilLink>} Link */

export const styles = ["learn/styles/pupil.css"];

const STATES = {
  connecting: t("Connecting… Nothing that you tap is lost."),
  "no teacher": t("Waiting for your teacher’s screen."),
  on: "",
};
/** @type {Record<Refusal, string>} */
const REFUSALS = {
  closed: t("Your teacher has closed the door, so nobody new can join."),
  full: t("The class is full."),
  removed: t("Your teacher has taken you off the list."),
  away: t("Your teacher has marked you as away."),
  moved: t("Your teacher has given that name to another device."),
  rollGone: t("Your tap did not count, because that roll was taken back."),
  seated: t("Your tap did not count, because you had banked already in that round."),
  movedOn: t("That did not count, because the class had moved on."),
  noRoom: t("The contest is full, so that was not entered. Tell your teacher."),
};

/** @param {import("../../lib/router.js").Visit} visit */
export function show({ params, signal }) {
  const title = t("Join your class");
  if (!host.shares())
    return messagePage(title, t("This site has no server, so devices cannot join a class."));
  const code = (params.rest ?? "")
    .replace(/[^a-z\d]/gi, "")
    .toUpperCase()
    .slice(0, 20);
  const codeForm = createNameForm({ label: t("Class code"), action: t("Go") }, (typed) =>
    navigate(`class/${encodeURIComponent(typed)}`, { replace: true }),
  );
  setTitle(title);
  if (!code) return () => frame(h("h1", {}, title), codeForm());

  const link = pupilLink(code, redraw, signal);
  const joinForm = createNameForm({ label: t("Your name"), action: t("Join") }, (name) =>
    link.say({ type: "join", name }),
  );
  const [dicePad, strategyPad] = [createDicePad(link), createStrategyPad(link)];

  function notMe() {
    /** @param {string} words @param {boolean} isMistake */
    const answer = (words, isMistake) =>
      button(words, () => {
        dialog.close();
        link.say({ type: "leave", isMistake });
      });
    const dialog = openDialog(t("Is this not you?"), () => [
      answer(t("I typed the wrong name"), true),
      h("small", {}, t("What you have banked goes with you.")),
      answer(t("Someone else had this device"), false),
      h("small", {}, t("What they banked stays with them.")),
    ]);
  }

  function body() {
    const { view, refusal } = link;
    if (refusal) return [button(t("Try again"), showAgain), codeForm()];
    if (!view?.scene) {
      if (link.unheard().length) return h("p", {}, t("Joining…"));
      return view?.isOpen === false ? h("p", {}, REFUSALS.closed) : joinForm();
    }
    const { scene } = view;
    if (scene.type === "predict") return prediction(scene, view, link);
    if (scene.type === "throw") return dicePad(scene, view);
    if (scene.type === "strategy") return strategyPad(scene, view);
    if (view.game) return gamePad(view.game, link);
    return news(
      scene.type === "game" ? t("You are in. The game starts soon.") : t("Look at the big screen."),
    );
  }

  stayAwake(signal);
  return () => {
    const { view, state, refusal } = link;
    const head = view?.pupil
      ? [
          h("h1", { class: "grow column" }, h("bdi", { class: "one-line" }, nameOf(view.pupil))),
          button(t("Not me"), notMe, { look: "quiet" }),
        ]
      : h("h1", {}, title);
    const why =
      refusal ||
      (view?.said && view.said !== "closed" && !link.unheard().length && REFUSALS[view.said]);
    const unchecked =
      view?.isUnchecked &&
      t("You are “{name}” until your teacher checks your name.", {
        name: nameOf({ ...view.pupil, name: "" }),
      });
    return frame(
      head,
      h("p", { class: "small soft", role: "status" }, !refusal && (STATES[state] || unchecked)),
      problemNote(why),
      body(),
    );
  };
}

/** @param {import("../../lib/dom.js").Child} head @param {import("../../lib/dom.js").Child[]} content */
function frame(head, ...content) {
  return h(
    "div",
    { class: "pupil-screen" },
    h("header", { class: "row" }, head),
    h("main", { tabindex: -1 }, ...content),
  );
}

/** @param {string} words */
function news(words) {
  return h("p", { class: "pupil-news", "aria-live": "polite" }, words);
}

/** @param {NonNullable<View["game"]>} now @param {Link} link */
function gamePad(
  { began, round, rounds, scrap, isOver, banked, total, place, faces = [0, 0] },
  link,
) {
  const score = h(
    "p",
    { class: "pupil-score" },
    t("Your score"),
    " ",
    h("b", { class: "figure" }, total),
  );
  if (place) return [news(t("Your place: {place}", { place })), score];
  const tapped = link.unheard().find((each) => each.type === "bank" && each.round === round)?.scrap;
  function words() {
    if (banked !== null) return t("You banked {banked}. Sit down!", { banked });
    if (tapped) return t("Banking {scrap}…", { scrap: tapped });
    if (isOver) return t("A double! You score 0 this round.");
    return scrap ? t("{scrap} on the scrap. Keep it, or risk it?", { scrap }) : t("Stand up!");
  }
  const bank = () => link.say({ type: "bank", began, round, scrap });
  const own = h(
    "span",
    { class: [isOver && banked === null && "crossed-out"] },
    pencil(banked ?? tapped ?? scrap),
  );
  return [
    h("p", { class: "soft" }, t("Round {round} of {rounds}", { round: round + 1, rounds })),
    h(
      "div",
      { class: "pupil-sheet ruled row centred" },
      faces.map((face) => die(face)),
      own,
    ),
    news(words()),
    score,
    banked === null &&
      !tapped &&
      !isOver &&
      button(t("Bank"), bank, { look: "primary huge", disabled: !scrap }),
  ];
}

/** @param {Scene & {type: "predict"}} scene @param {View} view @param {Link} link */
function prediction({ step, facts }, view, link) {
  const [question, ...options] = QUESTIONS[step](facts ?? {});
  const unheard = link.unheard().findLast((each) => each.type === "vote" && each.step === step);
  const chosen = unheard?.option ?? view.vote;
  const buttons = options.map((words, option) =>
    button(words, () => link.say({ type: "vote", step, option }), {
      look: option === chosen ? "primary big" : "big",
      "aria-pressed": option === chosen,
    }),
  );
  return [h("h2", {}, question), buttons];
}

/** Returns its view. It holds the trial that is under way. @param {Link} link */
function createDicePad(link) {
  let trial = { step: "", throws: /** @type {number[]} */ ([]) };
  return (/** @type {Scene & {type: "throw"}} */ { step, dice }, /** @type {View} */ view) => {
    const throws = trial.step === step ? trial.throws : [];
    const sent = (view.trials ?? 0) + link.unheard().filter((each) => each.throws).length;
    function roll() {
      const before = isComplete(dice, throws) ? [] : throws;
      trial = { step, throws: [...before, Math.floor(Math.random() * throwsOf(dice))] };
      if (isComplete(dice, trial.throws)) link.say({ type: "trial", ...trial });
    }
    function words() {
      if (dice !== "turn") return t("Each roll goes into the class’s chart.");
      if (isComplete(dice, throws))
        return t("A double, on roll {number}! That turn is in the chart.", {
          number: throws.length,
        });
      return throws.length
        ? tn("{count} safe roll. Keep going!", "{count} safe rolls. Keep going!", throws.length)
        : t("Roll until you get a double.");
    }
    const faces = throws.length ? facesOf(dice, throws[throws.length - 1]) : [0, 0];
    const drawn = dice === "d20" ? d20(faces[0] || null) : faces.map((face) => die(face));
    return [
      h("div", { class: "pupil-sheet ruled row centred" }, drawn),
      news(words()),
      h("p", { class: "soft" }, t("You have added {sent} of {most}.", { sent, most: MOST_TRIALS })),
      button(t("Roll"), roll, {
        look: "primary huge",
        disabled: sent >= MOST_TRIALS,
        "data-repeats": true,
      }),
    ];
  };
}

/** Returns its view. It holds what was typed last, in case that came too late. @param {Link} link */
function createStrategyPad(link) {
  /** @type {import("../strategies/editor.js").Made | undefined} */
  let typed;
  /** @param {NonNullable<typeof typed>} made */
  function save(made) {
    typed = made;
    link.say({ type: "strategy", ...made });
  }
  return (/** @type {Scene & {type: "strategy"}} */ scene, /** @type {View} */ { entry }) => {
    if (!scene.isOpen) return news(t("The contest is on. Look at the big screen."));
    const isSending = link.unheard().some((each) => each.type === "strategy");
    const edit = () =>
      editStrategy(typed ?? entry, scene.limits, { save, action: t("Hand it in") });
    const words = entry ? t("Your strategy is handed in.") : t("Pick one device for your group.");
    return [
      news(isSending ? t("Handing it in…") : words),
      button(entry ? t("Change it") : t("Build a strategy"), edit, { look: "primary big" }),
    ];
  };
}
