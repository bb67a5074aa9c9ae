/** One step of the lesson, in its three parts: predict, try, see why. */

import { announce } from "../lib/announce.js";
import { button, choices, failure, linkButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { text } from "../text/learn.js";
import { text as devices } from "../text/learn-devices.js";
import { fill, setProps } from "./by-hand.js";
import { loadClass, onClassChange } from "./classes.js";
import { moveOn, onClicker } from "./clicker.js";
import { present } from "./devices/door.js";
import { lessonPage } from "./frame.js";
import { arrive, keepPlace, leave, nameOf, placeOf, screenAfter } from "./plan.js";
import { progressOf } from "./progress.js";
import { STEPS } from "./steps/index.js";

/**
 * @typedef {import("../lib/dom.js").Child} Child
 * @typedef {import("./clicker.js").Direction} Direction
 * @typedef {{part: number, guess: number | null, value: number}} Progress `value` is the experiment's.
 *
 * @typedef {object} Words
 * @property {string} setting What a pupil has to know to make a guess.
 * @property {string} question
 * @property {string[]} options
 * @property {number} answer Which of the options is right.
 * @property {string} task
 * @property {string[]} why
 *
 * @typedef {object} Content
 * @property {Words} words
 * @property {Child} picture Beside the question.
 * @property {Child} controls
 * @property {import("./experiment.js").Experiment} experiment
 * @property {Child} figure What the experiment shows.
 * @property {{dice: import("./devices/throws.js").Dice, refresh: () => void}} [pool] Pupils' own throws.
 * @property {(isShown: boolean) => void} [reveal] Lays the exact answer over the experiment.
 *
 * @typedef {object} Step
 * @property {string} name Its address.
 * @property {string} title
 * @property {string} topic
 * @property {(figures: import("../payloads.js").Figures, signal: AbortSignal) =>
 *   Content | Promise<Content>} build
 */

const [PREDICT, TRY, WHY] = [0, 1, 2];

/**
 * The step's page, or null if no step has this name.
 * @param {string} place @param {import("../payloads.js").Figures} figures @param {AbortSignal} signal
 */
export function lessonStep(place, figures, signal) {
  const index = STEPS.findIndex(({ name }) => name === place);
  if (index < 0) return null;
  const step = STEPS[index];
  const body = h("div", { class: "step-body stack" });
  const partLinks = h("div", { class: "step-parts", role: "group", "aria-label": text.stepParts });
  const back = button([icon("back"), text.back], () => press(-1));
  const next = button([text.next, icon("next")], () => press(1), { look: "primary" });
  const foot = h("div", { class: "step-foot" }, back, stepLinks(step), next);
  const arrival = arrive();
  keepPlace(placeOf(place));
  /** @type {(direction: Direction) => void} */
  let press;
  let failures = 0;

  async function load() {
    fill(
      body,
      h("p", { role: "status" }, t("Working it out. The first time takes a few seconds.")),
    );
    press = (direction) => direction < 0 && leave(place, direction);
    try {
      run(await step.build(figures, signal));
    } catch (error) {
      const triesAgain = ++failures === 1;
      fill(body, h("p", { class: "step-trouble" }, failure(error, load), !triesAgain && text.skip));
      press = (direction) => (direction > 0 && triesAgain ? load() : leave(place, direction));
    }
  }

  /** @param {Content} content */
  function run(content) {
    const { experiment } = content;
    const [first] = experiment.stops();
    /** @type {Progress} */
    const progress = progressOf(place, { part: PREDICT, guess: null, value: first });
    const showPart = partsOf(content, progress, body, votesOn(place, signal));
    const { question, options } = content.words;
    /** @type {import("./devices/register.js").Scene} */
    const asking = { type: "predict", step: place, question, options };
    const throwing = content.pool && {
      type: /** @type {const} */ ("throw"),
      step: place,
      dice: content.pool.dice,
    };
    if (content.pool) onClassChange(signal, content.pool.refresh);
    const tabs = text.partNames.map((name, to) =>
      button(name, () => announce(goTo(to)), { look: "quiet" }),
    );

    /** @param {number} part */
    function goTo(part) {
      // The explanation speaks of the results, so there have to be some.
      if (part === WHY && experiment.now() === first) {
        experiment.moveTo(Math.max(...experiment.stops()));
      }
      progress.part = part;
      keepValue();
      for (const [at, tab] of tabs.entries()) tab.ariaCurrent = at === part ? "step" : null;
      const after = screenAfter(place);
      const onward = after in text.stepNames ? text.nextStep : nameOf(after);
      if (!signal.aborted) present([asking, throwing ?? asking][part] ?? { type: "idle" });
      fill(next, [text.partNames[TRY], text.next, onward][part], icon("next"));
      scrollTo(0, 0);
      return showPart(part);
    }

    function keepValue() {
      progress.value = experiment.now();
    }

    press = (direction) => {
      if (progress.part === TRY && moveOn(experiment, direction)) return keepValue();
      const part = progress.part + direction;
      if (part < PREDICT || part > WHY) leave(place, direction);
      else announce(goTo(part));
    };
    body.addEventListener("click", keepValue);
    body.addEventListener("input", keepValue);

    const isReturn = arrival === "again" || arrival === "back";
    experiment.moveTo(isReturn ? progress.value : first);
    fill(partLinks, tabs);
    goTo({ again: progress.part, back: WHY, forward: PREDICT, link: PREDICT }[arrival]);
  }

  load();
  onClicker(signal, (direction) => press(direction));
  const title = h("h1", {}, h("b", { class: "step-number" }, index + 1), " ", step.title);
  return lessonPage(
    { title: step.title, part: "lesson", look: "step" },
    h("div", { class: "step-head" }, title, partLinks),
    body,
    foot,
  );
}

/** Gives a function that puts the class's count beside an option, and keeps it up to date.
 * @param {string} place @param {AbortSignal} signal */
function votesOn(place, signal) {
  return (/** @type {number} */ option) => {
    const element = h("b", { class: "votes", role: "img" });
    function count() {
      const votes = Object.values(loadClass().answers[place]?.votes ?? {});
      const own = votes.filter((vote) => vote === option).length;
      const about = { hidden: !votes.length, "aria-label": devices.voted(own) };
      fill(setProps(element, { ...about, vars: { share: own / (votes.length || 1) } }), own);
    }
    onClassChange(signal, count);
    count();
    return element;
  };
}

/**
 * Gives a function that shows a part in `body`, and returns what a screen reader should hear.
 * @param {Content} content @param {Progress} progress @param {HTMLElement} body
 * @param {(option: number) => Node} votes
 */
function partsOf({ words, picture, controls, figure, reveal }, progress, body, votes) {
  const labels = Object.fromEntries(words.options.map((option, at) => [at, [option, votes(at)]]));
  const options = choices(words.question, labels, String(progress.guess), (chosen) => {
    progress.guess = Number(chosen);
  });
  const tools = h("div", { class: "step-controls column" }, controls);
  const stage = h("div", { class: "step-stage column panel" }, figure);
  const scene = h("div", { class: "step-picture", "aria-hidden": true }, picture);

  /** @param {number} part */
  return (part) => {
    body.dataset.part = ["predict", "try", "why"][part];
    reveal?.(part === WHY);
    const said = [[words.setting], [words.task], words.why][part];
    const paragraphs = said.map((sentence) => h("p", {}, sentence));
    if (part === PREDICT) {
      fill(body, h("div", { class: "step-words column" }, paragraphs, options), scene);
      return `${words.setting} ${words.question}`;
    }
    const result = part === WHY && verdict(words, progress.guess);
    const column = h(
      "div",
      { class: "step-words column" },
      result,
      paragraphs,
      part === TRY && tools,
    );
    fill(body, column, stage);
    return [result ? result.textContent : "", ...said].join(" ");
  };
}

/** @param {Words} words @param {number | null} guess */
function verdict({ options, answer }, guess) {
  const remark =
    guess === answer ? text.rightGuess : guess !== null && text.guessed(options[guess]);
  return h(
    "p",
    { class: "step-answer" },
    h("strong", {}, `${options[answer]}.`),
    remark && [" ", h("small", {}, remark)],
  );
}

/** @param {Step} current */
function stepLinks(current) {
  const links = STEPS.map((step, index) =>
    linkButton(index + 1, `learn/${step.name}`, {
      look: "quiet round",
      title: step.title,
      "aria-label": `${index + 1}. ${step.title}`,
      "aria-current": step === current ? "page" : null,
    }),
  );
  return h("nav", { "aria-label": text.steps }, links);
}
