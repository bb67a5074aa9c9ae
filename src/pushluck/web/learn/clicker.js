/** A presenter's clicker, and the keys that stand in for one. */

/** @typedef {1 | -1} Direction Forward or back. */

/** @type {Record<string, Direction>} */
const KEYS = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  " ": 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

// The last thing that a mouse or a finger pressed. It has the focus without anyone meaning it to.
/** @type {Element | null} */
let pointedAt = null;
addEventListener("pointerdown", ({ target }) => {
  // A dialog gives the focus back to what opened it.
  if (!(target instanceof Element) || target.closest("dialog")) return;
  pointedAt = target.closest("label, button");
});

/** @param {AbortSignal} signal @param {(direction: Direction) => void} press */
export function onClicker(signal, press) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, shiftKey } = event;
    if (key === "Tab") pointedAt = null;
    if (!KEYS[key] || event.ctrlKey || event.metaKey || event.altKey || isForControl(event)) return;
    const direction = key === " " && shiftKey ? -1 : KEYS[key];
    const dialog = document.querySelector("dialog[open]");
    if (dialog && !dialog.querySelector(".data-table")) return;
    event.preventDefault();
    if (event.repeat) return;
    if (dialog instanceof HTMLDialogElement) pageThrough(dialog, direction);
    else press(direction);
  }
  addEventListener("keydown", onKey, { signal });
}

/** Whether the focused control has its own use for this key. @param {KeyboardEvent} event */
function isForControl({ key, target }) {
  if (key.startsWith("Page") || !(target instanceof Element)) return false;
  // A narrow window is no projector, and needs these to scroll.
  if (/Up|Down/.test(key) && !matchMedia("(min-width: 46rem)").matches) return true;
  if (target.matches("[type=range]")) return key !== " ";
  if (target.matches("button, [type=checkbox]")) return key === " " && !pointedAt?.contains(target);
  if (target.matches("[type=radio]")) return !pointedAt?.contains(target);
  if (target instanceof HTMLInputElement) return target.value !== "";
  return target.matches("textarea, select");
}

/** A table scrolls to its end, and then closes.
 * @param {HTMLDialogElement} dialog @param {Direction} direction */
function pageThrough(dialog, direction) {
  const before = dialog.scrollTop;
  dialog.scrollBy({ top: 0.7 * dialog.clientHeight * direction, behavior: "instant" });
  if (dialog.scrollTop === before) dialog.close();
}

/** The value that one press leads to, if there is one that way.
 * @param {number[]} stops @param {number} now @param {Direction} direction */
export function nextStop(stops, now, direction) {
  const beyond = stops.filter((stop) => direction * (stop - now) > 0);
  return beyond.length
    ? direction * Math.min(...beyond.map((stop) => direction * stop))
    : undefined;
}
