/** One step of the lesson, in its three parts: predict, try, see why. */

import { announce } from "../lib/announce.js";
import { button, choices, linkButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t, tn } from "../lib/words.js";
import { createRequest } from "./asking.js";
import { act, doneOn, keepDone, record } from "./classes.js";
import { nextStop, onClicker } from "./clicker.js";
import { present } from "./devices/channel.js";
import { lessonPage } from "./frame.js";
import { arrive, leave, placeOf, STEPS, screenAfter, titleOf } from "./plan.js";
import { balance } from "./steps/balance.js";
import { doubles } from "./steps/doubles.js";
import { due } from "./steps/due.js";
import { mixing } from "./steps/mixing.js";
import { nine } from "./steps/nine.js";
import { opponent } from "./steps/opponent.js";
import { QUESTIONS } from "./steps/questions.js";
import { second } from "./steps/second.js";
import { stopping } from "./steps/stopping.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Context } from "./screen.js" */
/**
 * @typedef {object} Content
 * @property {string} setting What a pupil has to know to make a guess.
 * @property {Record<string, number>} [facts] For its question.
 * @property {number} answer Which of the question's options is right.
 * @property {string} task
 * @property {string[]} why
 * @property {() => Child} picture Beside the question.
 * @property {() => Child} controls
 * @property {(isRevealed: boolean) => Child} figure The experiment, under the exact answer if that is revealed.
 * @property {() => number[]} stops What the clicker takes its `value` to, such as a number of runs.
 * @property {(value: number) => void} moveTo
 * @property {() => boolean} [retry] Answers whether there was a failure to try again.
 * @property {import("./devices/throws.js").Dice} [dice] What pupils throw on their devices.
 */

/** @type {Record<string, (context: Context) => Content | Promise<Content>>} */
const CONTENTS = { doubles, due, balance, stopping, opponent, second, nine, mixing };
const [PREDICT, TRY, WHY] = [0, 1, 2];
const PARTS = [t("Predict"), t("Try it"), t("See why")];

/** @param {Context} context */
export function create(context) {
  const { place, signal } = context;
  const arrival = arrive();
  const request = createRequest(async () => begin(await CONTENTS[place](context)));
  /** @param {Content} content */
  const done = ({ stops }) =>
    doneOn(place, { part: PREDICT, guess: /** @type {number | null} */ (null), value: stops()[0] });

  /** @param {Content} content */
  function begin(content) {
    if (arrival === "forward" || arrival === "link") content.moveTo(content.stops()[0]);
    if (arrival !== "again") turnTo(content, arrival === "back" ? WHY : PREDICT);
    present(signal, () => sceneOf(content, place, done(content).part));
    return content;
  }

  /** @param {Content} content @param {number} part */
  function turnTo(content, part) {
    const stops = content.stops();
    // The explanation speaks of the results, so there have to be some.
    if (part === WHY && done(content).value === stops[0]) content.moveTo(Math.max(...stops));
    keepDone(place, { part });
  }

  /** The teacher's own turn, which makes this step the class's place in the lesson.
   * @param {Content} content @param {number} part */
  function showPart(content, part) {
    turnTo(content, part);
    act({ type: "place", ...placeOf(place) });
    scrollTo(0, 0);
    const [question, ...options] = QUESTIONS[place](content.facts ?? {});
    announce(
      [
        [content.setting, question],
        [content.task],
        [`${options[content.answer]}.`, ...content.why],
      ][part].join(" "),
    );
  }

  /** @param {import("./clicker.js").Direction} direction */
  function press(direction) {
    const content = request.answer;
    if (!content) {
      if (direction > 0 && request.isWorthRetrying()) request.send();
      else if (direction < 0 || request.error) leave(place, direction);
      return;
    }
    const { part, value } = done(content);
    if (part === TRY && direction > 0 && content.retry?.()) return;
    const stop = nextStop(content.stops(), value, direction);
    if (part === TRY && stop !== undefined) content.moveTo(stop);
    else if (PARTS[part + direction]) showPart(content, part + direction);
    else leave(place, direction);
  }

  onClicker(signal, press);
  return () => {
    const content = request.answer;
    const { part = -1, guess = null } = content ? done(content) : {};
    const tabs = PARTS.map(
      (name, to) =>
        content &&
        button(name, () => showPart(content, to), {
          look: "quiet",
          "aria-current": to === part ? "step" : null,
        }),
    );
    const after = screenAfter(place);
    const onward =
      { [PREDICT]: PARTS[TRY], [WHY]: after && STEPS[after] ? t("Next step") : titleOf(after) }[
        part
      ] ?? t("Next");
    const skip = request.failures > 1 && t("Or press Next to leave this step out.");
    const { title } = STEPS[place];
    const number = h("b", { class: "step-number" }, Object.keys(STEPS).indexOf(place) + 1);
    return lessonPage(
      { title, part: "lesson", look: "step stack" },
      h(
        "div",
        { class: "step-head row spread" },
        h("h1", {}, number, " ", title),
        h(
          "div",
          {
            class: "step-parts actions flush",
            role: "group",
            "aria-label": t("Parts of this step"),
          },
          tabs,
        ),
      ),
      content
        ? h(
            "div",
            { class: ["step-body stack", part === PREDICT && "predicting"] },
            body(content, place, part, guess),
          )
        : h("div", { class: "step-trouble stack" }, request.note(), skip),
      h(
        "div",
        { class: "step-foot row spread" },
        button([icon("back"), t("Back")], () => press(-1)),
        stepLinks(place),
        button([onward, icon("next")], () => press(1), { look: "primary", key: "next" }),
      ),
    );
  };
}

/** @param {Content} content @param {string} step @param {number} part @returns {import("./record/register.js").Scene} */
function sceneOf({ facts = {}, dice }, step, part) {
  if (part === WHY) return { type: "idle" };
  return part === TRY && dice ? { type: "throw", step, dice } : { type: "predict", step, facts };
}

/** @param {Content} content @param {string} place @param {number} part @param {number | null} guess */
function body(content, place, part, guess) {
  const [question, ...options] = QUESTIONS[place](content.facts ?? {});
  /** @param {Child[]} parts */
  const words = (...parts) => h("div", { class: "step-words stack" }, ...parts);
  if (part === PREDICT) {
    const labels = Object.fromEntries(
      options.map((option, at) => [at, [option, votesFor(place, at)]]),
    );
    const choice = choices(question, labels, String(guess), (chosen) =>
      keepDone(place, { guess: Number(chosen) }),
    );
    const picture = h("div", { class: "step-picture", "aria-hidden": true }, content.picture());
    return [words(h("p", {}, content.setting), choice), picture];
  }
  const stage = h("div", { class: "step-stage stack panel" }, content.figure(part === WHY));
  if (part === TRY)
    return [
      words(
        h("p", {}, content.task),
        h("div", { class: "step-controls stack" }, content.controls()),
      ),
      stage,
    ];
  const remark =
    guess === content.answer
      ? t("You guessed right!")
      : guess !== null && t("You guessed “{option}”.", { option: options[guess] });
  const verdict = h(
    "p",
    { class: "step-answer note column" },
    h("strong", {}, `${options[content.answer]}.`),
    remark && [" ", h("span", {}, remark)],
  );
  return [
    words(
      verdict,
      content.why.map((sentence) => h("p", {}, sentence)),
    ),
    stage,
  ];
}

/** @param {string} place @param {number} option */
function votesFor(place, option) {
  const votes = record().votes.filter(({ step }) => step === place);
  const own = votes.filter((vote) => vote.option === option).length;
  const props = {
    class: "votes",
    role: "img",
    "aria-label": tn("{count} pupil", "{count} pupils", own),
  };
  return votes.length > 0 && h("b", { ...props, vars: { share: own / votes.length } }, own);
}

/** @param {string} current */
function stepLinks(current) {
  const links = Object.entries(STEPS).map(([name, { title }], index) =>
    linkButton(index + 1, `learn/${name}`, {
      look: "quiet",
      title,
      "aria-label": `${index + 1}. ${title}`,
      "aria-current": name === current ? "page" : null,
    }),
  );
  return h("nav", { class: "row flush wide-only", "aria-label": t("Steps") }, links);
}
