/** What the static site says of itself: that it is loading, cannot run, or works offline. */

import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { figure } from "../lib/format.js";
import { patch } from "../lib/patch.js";
import { t } from "../lib/words.js";

/**
 * @typedef {object} Loading
 * @property {{done: number, total: number}} [downloaded] In bytes.
 * @property {number} [started] How much of Python's start is done, which comes after.
 * @property {number} [share] Of any other wait.
 * @property {string} [words] In place of the bar's usual ones.
 *
 * @typedef {{size?: string, action?: [label: string, act: () => unknown]}} Beside
 */

/** How much of the bar is for the download. */
const DOWNLOAD_SHARE = 0.8;

/** By each bar's usual words. @type {Map<string, Loading>} */
const waits = new Map();
/** @type {Set<string>} */
const warnings = new Set();
/** @type {({sentence: string} & Beside) | undefined} */
let offline;

const notes = view();
document.body.prepend(notes);

/** News of a download comes many times a second, so the screen is not drawn again with it. */
function draw() {
  patch(notes, view());
}

/** Returns the function that shows how far a wait has got, or with null that it has ended.
 * @param {string} words */
export function loadingBar(words) {
  return (/** @type {Loading | null} */ loading) => {
    if (loading) waits.set(words, loading);
    else waits.delete(words);
    draw();
  };
}

/** @param {string} sentence */
export function warn(sentence) {
  warnings.add(sentence);
  draw();
}

/** It stands above the home screen. @param {string} sentence @param {Beside} [beside] */
export function showOffline(sentence, beside) {
  offline = { sentence, ...beside };
  draw();
}

function view() {
  const offlineParts = offline && [
    h("p", { role: "status" }, offline.sentence),
    // The size stands apart, so that a screen reader does not read it out at each change.
    offline.size && h("span", {}, offline.size),
    offline.action && button(...offline.action),
  ];
  return h(
    "aside",
    { class: "site-notes screen-only", "aria-label": t("About this site") },
    h("div", { class: "site-offline row centred" }, offlineParts),
    [...warnings].map(warning),
    [...waits].map(([words, loading]) => bar(words, loading)),
  );
}

/** @param {string} sentence */
function warning(sentence) {
  const close = iconButton("close", t("Close"), () => warnings.delete(sentence) && draw());
  const props = { class: "site-warning note row", key: sentence };
  return h("div", props, h("p", { class: "grow", role: "alert" }, sentence), close);
}

/** @param {string} usualWords @param {Loading} loading */
function bar(usualWords, { downloaded, started, share = 0, words }) {
  let stage = "";
  if (downloaded) {
    share = (DOWNLOAD_SHARE * downloaded.done) / downloaded.total;
    stage = megabytes(downloaded.done, downloaded.total);
  } else if (started !== undefined) {
    [share, stage] = [DOWNLOAD_SHARE + (1 - DOWNLOAD_SHARE) * started, t("Starting Python")];
  }
  return h(
    "div",
    { class: "site-loading", key: usualWords },
    h("progress", { class: "strip", "aria-label": usualWords, value: share }),
    h("p", {}, `${words || usualWords} ${stage}`),
  );
}

/** @param {number} done @param {number} total Both in bytes. */
export function megabytes(done, total) {
  return t("{done} of {total} MB", { done: figure(done / 1e6, 1), total: figure(total / 1e6, 1) });
}
