/** The frame of the lesson's screens, which fills a projector. */

import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { homeLink, openSettings, setTitle } from "../lib/page.js";
import { text as common } from "../text/common.js";
import { text } from "../text/learn.js";
import { addressOf } from "./addresses.js";

/**
 * @param {{title: string, part: keyof typeof text.parts, look: string}} about
 * @param {import("../lib/dom.js").Child[]} content
 */
export function lessonPage({ title, part, look }, ...content) {
  setTitle(title);
  const links = Object.entries(text.parts).map(([name, words]) => {
    const href = addressOf(name === "lesson" ? "" : name);
    const current = name === part ? "true" : null;
    return h("a", { class: "button quiet", href, "aria-current": current }, words);
  });
  return h(
    "div",
    { class: "learn" },
    h(
      "header",
      { class: "learn-head" },
      homeLink(),
      h("nav", { "aria-label": text.title }, links),
      iconButton("settings", common.settings.title, openSettings),
    ),
    h("main", { class: look, tabindex: -1 }, ...content),
  );
}
