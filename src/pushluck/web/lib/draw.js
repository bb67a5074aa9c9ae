/**
 * The one way to draw. A view is a function that builds elements from some state, and neither keeps
 * nor changes any. After a state has changed, `redraw` runs every view that is on the page.
 */

import { afterDraw, patch } from "./patch.js";

/** @typedef {() => HTMLElement} View */

/** @type {Map<HTMLElement, View>} */
const views = new Map();
/** More than 1 if drawing has itself led to a redraw, as by taking away a field that was typed in. */
let drawsDue = 0;

/**
 * The view's element, for the caller to put on the page. It follows the view until `signal` is aborted.
 * @param {View} view @param {AbortSignal} signal
 */
export function keepDrawn(view, signal) {
  const element = view();
  if (!signal.aborted) views.set(element, view);
  signal.addEventListener("abort", () => views.delete(element));
  queueMicrotask(() => afterDraw(element));
  return element;
}

/** Runs by itself after a tap, typing or a choice. Call it after anything else, such as a reply. */
export function redraw() {
  if (drawsDue++) return;
  try {
    for (; drawsDue; drawsDue--) for (const [element, view] of views) patch(element, view());
  } finally {
    drawsDue = 0;
  }
}
