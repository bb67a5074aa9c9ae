/** The lesson's front page. */

import { link, linkButton } from "../lib/controls.js";
import { h, list } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { text } from "../text/learn.js";
import { arrive, leave, onClicker } from "./clicker.js";
import { lessonPage } from "./frame.js";
import { forgetSteps } from "./progress.js";
import { STEPS } from "./steps/index.js";

/** @type {[part: keyof typeof text.extras, picture: import("../lib/icons.js").IconName][]} */
const EXTRAS = [
  ["class", "people"],
  ["strategies", "bot"],
  ["paper", "pencil"],
];

/** @param {AbortSignal} signal */
export function overview(signal) {
  const arrival = arrive();
  onClicker(signal, (direction) => {
    if (direction > 0 && arrival === "link") forgetSteps();
    if (direction > 0 || arrival === "forward") leave("", direction);
  });
  const steps = STEPS.map(({ name, title, topic }, index) =>
    tile(name, h("b", { class: "step-number" }, index + 1), title, topic),
  );
  const extras = EXTRAS.map(([part, picture]) =>
    tile(part, icon(picture), text.parts[part], text.extras[part]),
  );
  const props = { look: "primary big", onclick: forgetSteps };
  const start = linkButton(text.start, `learn/${STEPS[0].name}`, props);
  return lessonPage(
    { title: text.title, part: "lesson", look: "overview" },
    h(
      "div",
      { class: "overview-head" },
      h("div", {}, h("h1", {}, text.title), h("p", {}, text.lead), h("small", {}, text.clicker)),
      start,
    ),
    list("ol", { class: "tiles steps" }, steps),
    h("h2", {}, text.forAClass),
    list("ul", { class: "tiles" }, extras),
  );
}

/** @param {string} place @param {Node} picture @param {string} title @param {string} about */
function tile(place, picture, title, about) {
  const words = h("span", {}, h("strong", {}, title), h("small", {}, about));
  return link([picture, words], `learn/${place}`, { class: "tile panel" });
}
