/** Building a strategy from plain choices. */

import { button, field, nearest, problemNote } from "../../lib/controls.js";
import { confirmAction, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { tidy } from "../names.js";
import { PARTS } from "../record/strategies.js";

/** @typedef {import("../record/strategies.js").Rule & {name: string}} Made */

const LONGEST_NAME = 30;
const FIELDS = {
  hold: t("Stop at this many points"),
  rolls: t("Stop after this many rolls"),
  behind: t("But push on when behind by this many"),
};

/**
 * @param {Made | undefined} old
 * @param {import("../../payloads.js").Figures["trials"]} limits
 * @param {{save: (made: Made) => void, isTaken?: (name: string) => boolean, remove?: () => void, action?: string}} actions
 */
export function editStrategy(old, limits, { save, isTaken, remove, action = t("Save") }) {
  let problem = "";

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const box = (/** @type {string} */ name) => nearest(event, `[name=${name}]`);
    const typed = PARTS.map((part) => box(part).value.normalize("NFKC").trim());
    const [hold, rolls, behind] = typed.map(Number);
    const wrong = PARTS.find(
      (part, at) => !/^\d*$/.test(typed[at]) || Number(typed[at]) > limits[part],
    );
    const name = tidy(box("group").value);
    if (name && isTaken?.(name)) {
      problem = t("Another group is called “{name}”. Choose a different name.", { name });
      box("group").focus();
    } else if (wrong) {
      problem = t("“{label}” takes a whole number from 1 to {most}.", {
        label: FIELDS[wrong],
        most: limits[wrong],
      });
      box(wrong).focus();
    } else if (!hold && !rolls) {
      problem = t("A strategy has to stop some time. Give it a number of points or of rolls.");
    } else {
      dialog.close();
      save({ name, hold, rolls, behind });
    }
  }

  async function onRemove() {
    const warning = t("The contest’s results go too.");
    if (!(await confirmAction(t("Remove this strategy?"), warning, t("Remove")))) return;
    dialog.close();
    remove?.();
  }

  /** @param {typeof PARTS[number]} name */
  const numberBox = (name) =>
    h(
      "label",
      { class: "row" },
      h("span", { class: "field-label grow" }, FIELDS[name]),
      h("input", {
        class: "short",
        name,
        inputmode: "numeric",
        autocomplete: "off",
        value: old?.[name] || "",
      }),
    );
  const dialog = openDialog(t("Build a strategy"), () =>
    h(
      "form",
      { class: "stack tight", onsubmit },
      field(
        t("Name"),
        h("input", {
          name: "group",
          value: old?.name,
          maxlength: LONGEST_NAME,
          autocomplete: "off",
          spellcheck: "false",
        }),
      ),
      h("p", { class: "soft" }, t("Fill in the rules you want. Leave the others empty.")),
      PARTS.map(numberBox),
      h(
        "small",
        {},
        t(
          "“Behind” counts your scrap as yours. Every strategy stops on reaching 100, and on the last turn it rolls until it is ahead.",
        ),
      ),
      problemNote(problem),
      h(
        "div",
        { class: "row end" },
        remove && button(t("Remove"), onRemove, { look: "danger" }),
        h("button", { class: "button primary" }, action),
      ),
    ),
  );
}
