/** The frame around an ordinary screen. */

import { LANGUAGES } from "../languages.js";
import { address } from "./address.js";
import { toast } from "./announce.js";
import { choices, field, iconButton, link, linkButton, select } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { changeSetting, settings } from "./settings.js";
import { canReload, t } from "./words.js";

/** @import { Child } from "./dom.js" */

/** @param {string} title */
export function setTitle(title) {
  document.title = title ? `${title} · pushluck` : "pushluck";
}

export function homeLink() {
  const logo = h("img", { src: address("icon.svg", "file"), alt: "", width: 32, height: 32 });
  const props = { class: "brand", "aria-label": t("pushluck home") };
  return link([logo, h("span", {}, "pushluck")], "", props);
}

/**
 * The site's header above a `main`. The content brings its own `h1`.
 * @param {{title: string, look?: string}} about `look` is a class for `main`, such as narrow.
 * @param {Child[]} content
 */
export function page({ title, look }, ...content) {
  setTitle(title);
  const links = h(
    "nav",
    { class: "row flush", "aria-label": t("Site") },
    linkButton(t("My games"), "games", { look: "quiet" }),
    iconButton("settings", t("Settings"), openSettings),
  );
  return h(
    "div",
    { class: "page" },
    h("header", { class: "site-head row spread flush" }, homeLink(), links),
    h("main", { class: look, tabindex: -1 }, ...content),
  );
}

/** @param {string} title @param {string} sentence @param {Child[]} actions */
export function messagePage(title, sentence, ...actions) {
  return page({ title, look: "narrow stack" }, message(title, sentence, ...actions));
}

/** @param {string} title @param {string} sentence @param {Child[]} actions */
export function message(title, sentence, ...actions) {
  const home = linkButton(t("Home"), "", { look: "primary" });
  return [h("h1", {}, title), h("p", {}, sentence), h("div", { class: "row" }, home, ...actions)];
}

const SETTINGS = /** @type {const} */ ([
  ["theme", t("Look"), { system: t("Auto"), light: t("Light"), dark: t("Dark") }],
  ["sound", t("Sound and vibration"), { off: t("Off"), on: t("On") }],
  ["pace", t("Pace"), { slow: t("Slow"), steady: t("Steady"), instant: t("Instant") }],
  ["tips", t("Tips"), { first: t("First game"), always: t("Always"), never: t("Never") }],
]);

export function openSettings() {
  const controls = SETTINGS.map(([name, label, options]) =>
    choices(label, options, settings()[name], (value) => void changeSetting(name, value)),
  );
  openDialog(t("Settings"), languageChoice(), controls);
}

function languageChoice() {
  /** @param {string} language */
  async function choose(language) {
    if (!(await canReload())) toast(t("The language cannot change until you are back online."));
    else if (changeSetting("language", language)) location.reload();
    else toast(t("This browser is blocking storage, so it cannot keep another language."));
  }
  const options = Object.entries({ "": t("The browser’s language"), ...LANGUAGES });
  const caveat = t(
    "Spanish, French and Arabic were translated by an AI model. No native speaker has checked them.",
  );
  return h(
    "div",
    { class: "language-choice stack flush" },
    field(t("Language"), select(options, settings().language, choose)),
    h("small", {}, caveat),
  );
}
