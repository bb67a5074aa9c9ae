/** Telling the visitor what has happened. */

import { h } from "./dom.js";
import { t } from "./words.js";

const LINES_KEPT = 12;
const TOAST_MS = 1500;
const READING_MS_PER_LETTER = 60;

/** Say something to a screen reader. @param {string} sentence */
export function announce(sentence) {
  const region = document.getElementById("announcer");
  if (!region || !sentence) return;
  region.append(h("p", {}, sentence));
  if (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}

/** Show a short notice for a few seconds. @param {string} sentence */
export function toast(sentence) {
  document.querySelector(".toast")?.remove();
  const notice = h("p", { class: "toast", role: "alert" }, sentence);
  topLayer().append(notice);
  const hide = () => notice.toggleAttribute("hidden", true);
  setTimeout(hide, TOAST_MS + sentence.length * READING_MS_PER_LETTER);
}

/** @type {Set<number>} */
const lateWaits = new Set();

/**
 * Show "Still trying…" after `lateMs`. Returns the function to call when the wait is over.
 * @param {number} lateMs
 */
export function stillTrying(lateMs) {
  const wait = setTimeout(() => {
    lateWaits.add(wait);
    if (document.querySelector(".still-trying")) return;
    topLayer().prepend(h("p", { class: "still-trying", role: "alert" }, t("Still trying…")));
  }, lateMs);
  return () => {
    clearTimeout(wait);
    lateWaits.delete(wait);
    if (!lateWaits.size) document.querySelector(".still-trying")?.remove();
  };
}

function topLayer() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}
