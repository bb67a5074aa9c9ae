/** A form that asks for one name. */

import { field, nearest, problemNote } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { tidy } from "./names.js";

/** @typedef {(name: string) => string | void} Save It may answer with why it cannot. */

/** Returns its view. @param {{label: string, action: string, value?: string, longest?: number}} about @param {Save} save */
export function createNameForm({ label, action, value = "", longest = 30 }, save) {
  let problem = "";
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const input = nearest(event, "input");
    const name = tidy(input.value);
    problem = (name && save(name)) || "";
    if (!problem) input.value = value;
  }
  // A spelling checker may send what is typed to its maker.
  const props = {
    value,
    maxlength: longest,
    required: true,
    autocomplete: "off",
    spellcheck: "false",
  };
  return () =>
    h(
      "form",
      { class: "row", key: label, onsubmit },
      h("div", { class: "grow" }, field(label, h("input", props))),
      h("button", { class: "button primary" }, action),
      problemNote(problem),
    );
}

/** @param {{label: string, value: string, longest?: number}} about @param {Save} save */
export function askForNewName(about, save) {
  const form = createNameForm(
    { ...about, action: t("Save") },
    (name) => save(name) || dialog.close(),
  );
  const dialog = openDialog(t("Rename {name}", { name: about.value }), form);
}
