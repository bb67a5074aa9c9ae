/** The frame of the lesson's screens, which fills a projector. */

import { iconButton, linkButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { homeLink, openSettings, setTitle } from "../lib/page.js";
import { t } from "../lib/words.js";
import { classButton } from "./class-picker.js";
import { joinButton, joinPanel } from "./devices/joining.js";
import { PART_NAMES } from "./plan.js";

/** @param {{title: string, part: keyof typeof PART_NAMES, look: string}} about @param {import("../lib/dom.js").Child[]} content */
export function lessonPage({ title, part, look }, ...content) {
  setTitle(title);
  const links = Object.entries(PART_NAMES).map(([name, words]) => {
    const props = { look: "quiet", "aria-current": name === part || null };
    return linkButton(words, name === "lesson" ? "learn" : `learn/${name}`, props);
  });
  const hasClass = part !== "paper";
  return h(
    "div",
    { class: "learn" },
    h(
      "header",
      { class: "learn-head row spread screen-only" },
      homeLink(),
      h("nav", { class: "row spread flush", "aria-label": t("Learn the odds") }, links),
      h("div", { class: "class-controls row spread" }, hasClass && [joinButton(), classButton()]),
      iconButton("settings", t("Settings"), openSettings),
    ),
    hasClass && joinPanel(),
    h("main", { class: look, tabindex: -1 }, ...content),
  );
}
