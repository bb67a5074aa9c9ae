/** Modal dialogs. The browser traps the focus in one, and closes it on Escape. */

import { button, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { keepDrawn } from "./draw.js";
import { t } from "./words.js";

/** @import { Child } from "./dom.js" */

/**
 * @param {string} title
 * @param {Child[] | [view: () => Child]} content What never changes, or else a view.
 */
export function openDialog(title, ...content) {
  const closed = new AbortController();
  const [view] = content;
  /** @param {Child[]} parts */
  const body = (parts) => h("div", { class: "dialog-body stack" }, ...parts);
  const close = iconButton("close", t("Close"), () => dialog.close());
  const onclose = () => {
    closed.abort();
    dialog.remove();
  };
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "dialog", "aria-label": title, onclose },
    h("div", { class: "dialog-head row" }, h("h2", { class: "grow" }, title), close),
    typeof view === "function"
      ? keepDrawn(() => body([view()]), closed.signal)
      : body(/** @type {Child[]} */ (content)),
  );
  closeOnBackdrop(dialog);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A drag between the inside and the backdrop also clicks the dialog, so both ends are checked.
 * @param {HTMLDialogElement} dialog
 */
function closeOnBackdrop(dialog) {
  /** @param {MouseEvent} event */
  const isOutside = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    beganOutside = isOutside(event);
  });
  dialog.addEventListener("click", (event) => beganOutside && isOutside(event) && dialog.close());
}

/**
 * Ask before something that cannot be taken back.
 * @param {string} title @param {string} warning @param {string} action
 * @param {AbortSignal} [signal]
 */
export function confirmAction(title, warning, action, signal) {
  const cancel = button(t("Cancel"), () => dialog.close());
  const goOn = button(action, () => dialog.close("yes"), { look: "primary" });
  const dialog = openDialog(
    title,
    h("p", {}, warning),
    h("div", { class: "row end" }, cancel, goOn),
  );
  return answerOf(dialog, signal);
}

/**
 * Whether it is closed with "yes".
 * @param {HTMLDialogElement} dialog @param {AbortSignal} [signal] Closes it, with a no.
 * @returns {Promise<boolean>}
 */
export function answerOf(dialog, signal) {
  signal?.addEventListener("abort", () => dialog.close());
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
