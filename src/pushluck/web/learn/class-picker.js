/** Choosing, naming and forgetting a class. */

import { button, iconButton } from "../lib/controls.js";
import { confirmAction, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import {
  act,
  addClass,
  allClasses,
  className,
  currentId,
  forgetClass,
  openClass,
  record,
} from "./classes.js";
import { askForNewName, createNameForm } from "./name-form.js";
import { sameName } from "./names.js";

export function classButton() {
  const name = className(record());
  const props = { look: "flat", "aria-label": t("Class: {name}", { name }) };
  return button([icon("people"), h("bdi", { class: "one-line" }, name)], openClasses, props);
}

function openClasses() {
  const about = { label: t("Another class"), action: t("Add") };
  const adding = createNameForm(about, (name) => clashOf(name) || addClass(name));
  const dialog = openDialog(t("Classes"), () => [
    h("ul", { class: "stack tight" }, allClasses().map(row)),
    adding(),
  ]);

  /** @param {{id: string, name: string}} each */
  function row({ id, name }) {
    const isCurrent = id === currentId();
    const open = () => (isCurrent ? dialog.close() : openClass(id));
    const rename = () =>
      askForNewName(
        { label: t("Name of the class"), value: name },
        (typed) => clashOf(typed, id) || void act({ type: "set", changes: { name: typed } }, id),
      );
    const forgetting = t("Forget {name}", { name });
    const remove = async () => {
      const warning = t(
        "Its pupils, games, groups and results are all removed from this computer.",
      );
      if (await confirmAction(forgetting, warning, t("Forget"))) forgetClass(id);
    };
    return h(
      "li",
      { class: "row flush", key: id },
      button(h("bdi", { class: "one-line" }, name), open, {
        look: "grow",
        "aria-current": isCurrent || null,
      }),
      iconButton("pencil", t("Rename {name}", { name }), rename),
      iconButton("trash", forgetting, remove),
    );
  }
}

/** Why another class cannot have this name, if so. @param {string} name @param {string} [id] */
function clashOf(name, id) {
  const isTaken = allClasses().some((each) => each.id !== id && sameName(each.name, name));
  return isTaken ? t("You have a class called “{name}”.", { name }) : "";
}
