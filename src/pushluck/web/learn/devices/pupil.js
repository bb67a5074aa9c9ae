/** A pupil's screen. It shows what the teacher's browser says, and needs no Python. */

import { d20 } from "../../games/cards/pieces.js";
import { die, pencil } from "../../games/dice/pieces.js";
import { host } from "../../host.js";
import { announce } from "../../lib/announce.js";
import { stayAwake } from "../../lib/awake.js";
import { button, problemNote } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { messagePage, setTitle } from "../../lib/page.js";
import { navigate, showAgain } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { text as game } from "../../text/learn-class.js";
import { text } from "../../text/learn-devices.js";
import { refill } from "../by-hand.js";
import { nameForm } from "../name-form.js";
import { editStrategy } from "../strategies/editor.js";
import { forgetPupil, pupilLink } from "./pupil-link.js";
import { facesOf, isComplete, MOST_TRIALS, throwsOf } from "./throws.js";

/** @import { Scene, View } from "./register.js" */
/** @typedef {ReturnType<typeof pupilLink>} Link */

export const styles = ["learn/styles/devices.css"];

/** @param {import("../../lib/router.js").Visit} visit */
export function show({ params, signal }) {
  if (!host.shares()) return messagePage(text.title, text.noServer);
  const code = (params.rest ?? "")
    .replace(/[^a-z\d]/gi, "")
    .toUpperCase()
    .slice(0, 20);
  const [heading, status] = [
    h("h1", { class: "one-line" }, text.title),
    h("p", { role: "status" }),
  ];
  const [body, said] = [h("div", { class: "pupil-body" }), problemNote()];
  const notMe = button(text.notMe, startAfresh, { look: "quiet", hidden: true });
  function startAfresh() {
    forgetPupil(code);
    showAgain();
  }
  const head = h("header", {}, heading, notMe);
  const element = h(
    "div",
    { class: "pupil-screen" },
    head,
    h("main", { tabindex: -1 }, status, said, body),
  );
  setTitle(text.title);
  if (!code) {
    body.append(codeForm());
    return element;
  }
  const link = pupilLink(code, draw, signal);
  const throwing = { step: "", throws: /** @type {number[]} */ ([]), redraw: draw };

  function draw() {
    const { view, state, refusal } = link;
    const unheard = link.unheard();
    heading.textContent = view?.name ?? text.title;
    notMe.hidden = !view?.name;
    status.textContent = refusal ? "" : text.pupilStates[state];
    const isNews = view?.said && view.said !== "handedIn" && !unheard.length;
    said.textContent = refusal || (isNews && view.said ? text.said[view.said] : "");
    // Only what a form is drawn from may redraw it, or typing would be lost.
    const facts = view?.name
      ? [view, unheard, throwing.step, throwing.throws]
      : [view?.isOpen === false, unheard.length];
    refill(body, [refusal, facts], () => {
      if (refusal) return [button(t("Try again"), showAgain), codeForm()];
      if (!view?.scene) return joinForm(link);
      return screenFor(view.scene, view, link, throwing);
    });
  }

  stayAwake(signal);
  draw();
  return element;
}

function codeForm() {
  const about = { label: text.code, action: text.go };
  return nameForm(about, (typed) =>
    navigate(`class/${encodeURIComponent(typed)}`, { replace: true }),
  );
}

/** @param {Link} link */
function joinForm(link) {
  if (link.unheard().length) return h("p", {}, text.joining);
  if (link.view?.isOpen === false) return h("p", {}, text.said.closed);
  return nameForm({ label: text.yourName, action: text.join }, (name) =>
    link.say({ type: "join", name }),
  );
}

/**
 * @param {Scene} scene @param {View} view @param {Link} link
 * @param {{step: string, throws: number[], redraw: () => void}} throwing The trial under way.
 */
function screenFor(scene, view, link, throwing) {
  if (scene.type === "predict") return prediction(scene, view, link);
  if (scene.type === "throw") return dicePad(scene, view, link, throwing);
  if (scene.type === "strategy") return strategyPad(scene, view, link);
  if (view.game) return gamePad(view.game, link);
  return h("p", { class: "pupil-news" }, scene.type === "game" ? text.gameSoon : text.lookUp);
}

/** @param {NonNullable<View["game"]>} now @param {Link} link */
function gamePad(now, link) {
  const { began, round, scrap, isOver, banked, total, place, faces = [0, 0] } = now;
  const score = h("p", { class: "pupil-score" }, text.score, " ", h("b", {}, total));
  if (place) return [h("p", { class: "pupil-news" }, text.finished(place)), score];
  const tapped = link.unheard().find((each) => each.type === "bank" && each.round === round);
  const news = text.gameNews({ scrap, isOver, banked, tapped: tapped?.scrap });
  announce(news);
  const isStanding = banked === null && !tapped && !isOver;
  const bank = () => link.say({ type: "bank", began, round, scrap });
  const own = h(
    "span",
    { class: [isOver && banked === null && "crossed-out"] },
    pencil(banked ?? tapped?.scrap ?? scrap),
  );
  return [
    h("p", { class: "soft" }, game.round(round + 1, now.rounds)),
    h(
      "div",
      { class: "pupil-sheet ruled" },
      h(
        "span",
        { class: "dice" },
        faces.map((face) => die(face)),
      ),
      own,
    ),
    h("p", { class: "pupil-news" }, news),
    score,
    isStanding &&
      button(text.bank, bank, { look: "primary huge", disabled: !scrap, "data-key": "bank" }),
  ];
}

/** @param {Scene & {type: "predict"}} scene @param {View} view @param {Link} link */
function prediction({ step, question, options }, view, link) {
  const unheard = link.unheard().findLast((each) => each.type === "vote" && each.step === step);
  const chosen = unheard?.option ?? view.vote;
  const buttons = options.map((words, option) =>
    button(words, () => link.say({ type: "vote", step, option }), {
      look: option === chosen ? "primary big" : "big",
      "aria-pressed": option === chosen,
      "data-key": option,
    }),
  );
  return [h("h2", {}, question), buttons];
}

/** @param {Scene & {type: "throw"}} scene @param {View} view @param {Link} link
 * @param {Parameters<typeof screenFor>[3]} throwing */
function dicePad({ step, dice }, view, link, throwing) {
  if (throwing.step !== step) Object.assign(throwing, { step, throws: [] });
  const { throws } = throwing;
  const sent = (view.trials ?? 0) + link.unheard().filter((each) => each.throws).length;
  function roll() {
    const before = isComplete(dice, throws) ? [] : throws;
    throwing.throws = [...before, Math.floor(Math.random() * throwsOf(dice))];
    if (isComplete(dice, throwing.throws))
      link.say({ type: "trial", step, throws: throwing.throws });
    throwing.redraw();
  }
  const last = throws.at(-1);
  const faces = last === undefined ? [0, 0] : facesOf(dice, last);
  const drawn = dice === "d20" ? d20(faces[0] || null) : faces.map((face) => die(face));
  const props = {
    look: "primary huge",
    disabled: sent >= MOST_TRIALS,
    "data-key": "roll",
    "data-repeats": true,
  };
  return [
    h("div", { class: "pupil-sheet ruled" }, h("span", { class: "dice" }, drawn)),
    h("p", { class: "pupil-news" }, text.throwNews(dice, throws.length, isComplete(dice, throws))),
    h("p", { class: "soft" }, text.inChart(sent, MOST_TRIALS)),
    button(game.rollButton, roll, props),
  ];
}

/** @param {Scene & {type: "strategy"}} scene @param {View} view @param {Link} link */
function strategyPad({ limits, isOpen }, view, link) {
  if (!isOpen) return h("p", { class: "pupil-news" }, text.contestIsOn);
  const isSending = link.unheard().some((each) => each.type === "strategy");
  const edit = () =>
    editStrategy(view.entry ?? { name: "", hold: 0, rolls: 0, behind: 0 }, limits, {
      isTaken: () => false,
      save: (made) => link.say({ type: "strategy", ...made }),
      action: text.handIn,
    });
  const news = isSending ? text.sending : view.entry ? text.said.handedIn : text.oneDevice;
  return [
    h("p", { class: "pupil-news" }, news),
    button(view.entry ? text.changeStrategy : text.buildStrategy, edit, { look: "primary big" }),
  ];
}
