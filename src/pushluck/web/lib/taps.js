/**
 * A tap acts once. For a moment after it, the place that it landed on takes no other tap, whatever
 * is there by then. A control inside `data-repeats` is one where a quick repeat is meant.
 */

const DOUBLE_TAP_MS = 400;
/** Nobody reacts sooner than this to what has just appeared. */
const REACTION_MS = 250;
const FINGER_PX = 48;
const CONTROLS = "button, a[href], summary, [type=checkbox], [data-control]";

/** The last tap that acted. @type {{place: DOMRect, repeats: boolean, until: number} | null} */
let last = null;
let shieldTimer = 0;

export function guardTaps() {
  addEventListener("click", checkClick, { capture: true });
  addEventListener("submit", (event) => isBusy(event.target) && drop(event), { capture: true });
  addEventListener("keydown", checkKey, { capture: true });
}

/** Guard the last tap's place for longer, because what is there has changed. @param {number} [ms] */
export function holdTaps(ms = REACTION_MS) {
  if (!last) return;
  last.until = Math.max(last.until, performance.now() + ms);
  if (!last.repeats) shield(last.place, last.until);
}

/** Guard a control that has just appeared, as if it had been tapped. @param {Element} control @param {number} ms */
export function holdTapsOn(control, ms) {
  last = { place: control.getBoundingClientRect(), repeats: false, until: 0 };
  holdTaps(ms);
}

/**
 * A listener whose element is busy, and so cannot be used, until any promise that it returns settles.
 * @param {(event: Event) => unknown} listener
 */
export function busyDuring(listener) {
  return async (/** @type {Event} */ event) => {
    const element = /** @type {Element} */ (event.currentTarget);
    const work = listener(event);
    if (!(work instanceof Promise) || element.closest("[data-repeats]")) return;
    element.setAttribute("aria-busy", "true");
    try {
      await work;
    } finally {
      element.removeAttribute("aria-busy");
      holdTaps();
    }
  };
}

/** @param {MouseEvent} event */
function checkClick(event) {
  const { target, detail, clientX: x, clientY: y } = event;
  if (!(target instanceof Element)) return;
  const control = target.closest(CONTROLS);
  // A link stays usable, as the way out of a screen that is stuck.
  if (!control?.matches("a") && isBusy(control)) return drop(event);
  // Keys and scripts click with a count of 0.
  if (!detail || !(control || target.matches("dialog"))) return;
  const repeats = Boolean(target.closest("[data-repeats]"));
  if (isSecondTap(event) && !(repeats && last?.repeats)) return drop(event);
  const place =
    (control?.closest("label") ?? control)?.getBoundingClientRect() ??
    new DOMRect(x - FINGER_PX / 2, y - FINGER_PX / 2, FINGER_PX, FINGER_PX);
  last = { place, repeats, until: 0 };
  holdTaps(DOUBLE_TAP_MS);
}

/** @param {MouseEvent} event */
function isSecondTap(event) {
  const { detail, timeStamp, clientX: x, clientY: y } = event;
  // A mouse's click count follows the system's double-click speed. A touch's count is unreliable.
  const byTouch = "pointerType" in event && event.pointerType === "touch";
  if (detail === 2 && !byTouch) return true;
  if (!last || timeStamp >= last.until) return false;
  const { left, right, top, bottom } = last.place;
  return left <= x && x <= right && top <= y && y <= bottom;
}

/** @param {KeyboardEvent} event */
function checkKey(event) {
  last = null;
  // Enter, held down on a button, would press it again and again.
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (control && event.repeat && event.key === "Enter") event.preventDefault();
}

/** @param {EventTarget | null} target */
function isBusy(target) {
  return target instanceof Element && Boolean(target.closest('[aria-busy="true"]'));
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Cover the place, so that a second tap neither looks pressed, nor takes the focus, nor opens a list.
 * @param {DOMRect} place
 * @param {number} until
 */
function shield(place, until) {
  const { style, classList } = document.body;
  for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
    style.setProperty(`--tap-${side}`, `${place[side]}px`);
  }
  classList.add("just-tapped");
  clearTimeout(shieldTimer);
  const lift = () => classList.remove("just-tapped");
  shieldTimer = setTimeout(lift, Math.ceil(until - performance.now()));
}
