/** The frame of the lesson's screens, which fills a projector. */

import { iconButton, linkButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { homeLink, openSettings, setTitle } from "../lib/page.js";
import { t } from "../lib/words.js";
import { text } from "../text/learn.js";
import { classButton } from "./class-picker.js";
import { doorButton, doorway } from "./devices/doorway.js";

/**
 * @param {{title: string, part: keyof typeof text.parts, look: string}} about
 * @param {import("../lib/dom.js").Child[]} content
 */
export function lessonPage({ title, part, look }, ...content) {
  setTitle(title);
  const links = Object.entries(text.parts).map(([name, words]) => {
    const props = { look: "quiet", "aria-current": name === part || null };
    return linkButton(words, name === "lesson" ? "learn" : `learn/${name}`, props);
  });
  return h(
    "div",
    { class: "learn" },
    h(
      "header",
      { class: "learn-head" },
      homeLink(),
      h("nav", { "aria-label": text.title }, links),
      h("div", { class: "class-controls" }, part !== "paper" && [doorButton, classButton()]),
      iconButton("settings", t("Settings"), openSettings),
    ),
    part !== "paper" && doorway,
    h("main", { class: look, tabindex: -1 }, ...content),
  );
}
