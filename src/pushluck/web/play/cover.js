/**
 * The face-down hand on a shared screen. Holding it shows the cards, sliding to a choice and letting
 * go plays that, and letting go anywhere else hides them. A tap or a key leaves them face up, for
 * those who cannot slide.
 */

import { redraw } from "../lib/draw.js";
import { holdTapsOn } from "../lib/taps.js";

/** A shorter press is a tap, and is too short to have read the cards. */
const TAP_MS = 300;
/** A finger that is meant to be still wanders less than this. */
const SLIDE_PX = 24;
/** A browser sends a press's click within this long of its end. */
const CLICK_MS = 500;
/** The hand appears where Next round was, so a late tap on that would show it to both players. */
const GUARD_MS = 800;

/**
 * Returns the view of what a board needs to draw it, while there is a hand to hide.
 * @param {import("./session.js").Session} session @param {AbortSignal} signal
 * @returns {() => import("../games/game.js").Cover | null}
 */
export function createCover(session, signal) {
  /** `from` is the pointer's last event before the cards appeared.
   * @type {{seq: number, wasOpen: boolean, down: PointerEvent, from: PointerEvent} | null} */
  let press = null;
  let [openedAt, releasedAt] = [0, -Infinity];
  const isHeld = () => press?.seq === session.now.shown.seq;

  function hide() {
    press = null;
    session.tell({ type: "cover" });
  }

  /** @param {PointerEvent} event */
  function onpointerdown(event) {
    const { cover, shown } = session.now;
    if (event.button || isHeld() || cover === "played") return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    press = { seq: shown.seq, wasOpen: cover === "open", down: event, from: event };
    if (!press.wasOpen) session.tell({ type: "uncover" });
  }

  /** @param {PointerEvent} event */
  function pressOf(event) {
    return isHeld() && press?.down.pointerId === event.pointerId ? press : null;
  }

  /** @param {PointerEvent} event */
  function onpointermove(event) {
    const own = pressOf(event);
    if (own && session.now.cover !== "open") own.from = event;
    else if (own) aimAt(choiceAt(event, own.from));
  }

  /** @param {PointerEvent} event */
  function onpointerup(event) {
    const own = pressOf(event);
    if (!own) return;
    const isTap = event.timeStamp - own.down.timeStamp < TAP_MS && !hasSlid(event, own.down);
    const wasSeen = session.now.cover === "open" && event.timeStamp - openedAt >= TAP_MS;
    if (wasSeen) choiceAt(event, own.from)?.click();
    [press, releasedAt] = [null, event.timeStamp];
    if (isTap && !own.wasOpen) redraw();
    else hide();
  }

  /** @param {MouseEvent} event */
  function onclick({ detail, timeStamp }) {
    // Keys and some screen readers click with a count of 0, and with no press before it.
    if (detail && timeStamp - releasedAt < CLICK_MS) return;
    if (session.now.cover === "open") hide();
    else if (session.now.cover === "closed") session.tell({ type: "uncover" });
  }

  const props = {
    onpointerdown,
    onpointermove,
    onpointerup,
    onclick,
    onlostpointercapture: (/** @type {PointerEvent} */ event) => pressOf(event) && hide(),
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    afterDraw: (/** @type {Element} */ hand, /** @type {boolean} */ isNew) =>
      isNew && holdTapsOn(hand, GUARD_MS),
  };

  let before = session.now.cover;
  session.addEventListener("change", () => {
    if (before !== "open") openedAt = performance.now();
    before = session.now.cover;
  });
  document.addEventListener("visibilitychange", hide, { signal });
  addEventListener("blur", hide, { signal });

  return () => {
    const { cover, shown } = session.now;
    return cover && { state: cover, isHeld: isHeld(), props: { ...props, key: shown.seq } };
  };
}

/** @param {PointerEvent} event @param {PointerEvent} from */
function hasSlid(event, from) {
  return Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY) >= SLIDE_PX;
}

/** The move's button that the pointer has slid to, if any. @param {PointerEvent} event @param {PointerEvent} from */
function choiceAt(event, from) {
  const under = document.elementFromPoint(event.clientX, event.clientY);
  const choice = under?.closest('.dock [data-key][aria-disabled="false"]:not(.cover)');
  return hasSlid(event, from) && choice instanceof HTMLElement ? choice : null;
}

/** Stands in for `:hover`, which does not follow a finger. @param {Element | null} choice */
function aimAt(choice) {
  for (const each of document.querySelectorAll(".dock [data-key]"))
    each.toggleAttribute("data-aimed", each === choice);
}
