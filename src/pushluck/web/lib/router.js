/**
 * Shows the screen that the address names, and follows links without loading the page again.
 * A link that matches no route is left to the browser, so it can lead to another page.
 */

import { address, currentPath, pathOf } from "./address.js";
import { ApiError, isUnreached, unlessAborted } from "./api.js";
import { button } from "./controls.js";
import { useStyles } from "./dom.js";
import { keepDrawn } from "./draw.js";
import { onceAnythingArrives, whenLoaded } from "./loading.js";
import { messagePage } from "./page.js";
import { readPath } from "./paths.js";
import { holdTaps } from "./taps.js";
import { NOT_LOADED } from "./waiting.js";
import { t } from "./words.js";

/**
 * @typedef {object} Place
 * @property {Record<string, string>} params The path's `:name` parts, and its `*` as `rest`.
 * @property {URLSearchParams} query What follows the path's `?` or `#`.
 *
 * The signal is aborted when the visitor leaves the screen.
 * @typedef {Place & {signal: AbortSignal}} Visit
 *
 * A view, usually of a `page`, or the elements of a screen that never changes.
 * @typedef {import("./draw.js").View | Node} Shown
 *
 * @typedef {object} Screen
 * @property {(visit: Visit) => Shown | Promise<Shown>} show
 * @property {string[]} [styles] Style sheets, loaded before it is shown.
 *
 * A screen waits for whatever `prepare` does while its module loads.
 * @typedef {[path: string, load: (place: Place) => Promise<Screen>,
 *   prepare?: (place: Place) => unknown]} Route
 */

/** @type {Route[]} */
let routes = [];
/** @type {string[]} */
let sharedStyles = [];
let leaving = new AbortController();
/** @type {string | undefined} */
let shownPath;
/** A browser never asks again for a module that failed to load, until the page is loaded anew. */
let loadFailed = false;

/** @param {Route[]} table @param {string[]} styles Those that every screen needs. */
export function startRouter(table, styles) {
  [routes, sharedStyles] = [table, styles];
  document.addEventListener("click", followLink);
  addEventListener("popstate", () => {
    // On the site, a link to another language changes only the part after the #.
    if (/[?&]lang=/.test(currentPath())) return location.reload();
    const [path, fragment = ""] = currentPath().split("#");
    if (path !== shownPath || fragment.includes("=")) showScreen();
  });
  showScreen();
}

/** @param {string} path @param {{replace?: boolean, state?: unknown}} [how] */
export function navigate(path, { replace = false, state = null } = {}) {
  history[replace ? "replaceState" : "pushState"](state, "", address(path));
  if (loadFailed && navigator.onLine) location.reload();
  else showScreen();
}

/**
 * The same promise, but it never settles once this screen has been left. Wrap a wait in it, so
 * that a late answer cannot navigate or open a dialog over the next screen.
 * @template Value @param {Promise<Value>} promise
 */
export function whileHere(promise) {
  return unlessAborted(promise, leaving.signal);
}

export function showAgain() {
  navigate(currentPath(), { replace: true });
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  const modified = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.download) return;
  const path = pathOf(link.href);
  if (path === null || !findRoute(path)) return;
  event.preventDefault();
  navigate(path);
}

async function showScreen() {
  const isFirst = shownPath === undefined;
  [shownPath] = currentPath().split("#");
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  // The screen that is being left must not act again while the next one loads.
  for (const part of document.querySelectorAll("#app, dialog"))
    part.setAttribute("aria-busy", "true");
  const screen = await buildScreen(signal).catch((error) => troublePage(error, signal));
  if (signal.aborted) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  app.replaceChildren(screen ?? "");
  app.removeAttribute("aria-busy");
  holdTaps();
  scrollTo(0, 0);
  if (!isFirst) document.querySelector("main")?.focus({ preventScroll: true });
}

/** @param {string} path */
function findRoute(path) {
  const { name, query } = readPath(path);
  for (const [route, load, prepare] of routes) {
    const pattern = route.replace(/:(\w+)/g, "(?<$1>[^/]+)").replace("/*", "(?:/(?<rest>.*))?");
    const found = new RegExp(`^${pattern}$`).exec(name);
    if (found) return { load, prepare, place: { params: { ...found.groups }, query } };
  }
  return null;
}

/** @param {AbortSignal} signal */
async function buildScreen(signal) {
  const route = findRoute(currentPath());
  if (!route)
    return messagePage(t("There is no such page"), t("The link may have been cut short."));
  const { load, prepare, place } = route;
  const loading = whenLoaded(load(place), signal).catch((error) => {
    loadFailed ||= !(error instanceof ApiError);
    throw error;
  });
  const [screen] = await Promise.all([loading, prepare?.(place)]);
  await whenLoaded(useStyles([...sharedStyles, ...(screen.styles ?? [])]), signal);
  signal.throwIfAborted();
  const shown = await screen.show({ ...place, signal });
  signal.throwIfAborted();
  return typeof shown === "function" ? keepDrawn(shown, signal) : shown;
}

/** @param {unknown} error @param {AbortSignal} signal */
function troublePage(error, signal) {
  if (error instanceof DOMException && error.name === "AbortError") return null;
  if (!(error instanceof ApiError)) console.error(error);
  if (isUnreached(error)) onceAnythingArrives(showScreen, signal);
  const again = button(t("Try again"), () => location.reload());
  return messagePage(
    t("That did not open"),
    error instanceof ApiError ? error.message : NOT_LOADED,
    again,
  );
}

// Safari refuses a page that changes its address more than 100 times in 30 seconds.
const PAUSE_MS = 400;
const BURST_MS = 8000;
let nextAt = 0;

/**
 * Keeps a screen's place in its address, so that a reload, Back or a shared link finds it. The
 * address changes at once, unless it has been changing fast for a while.
 * @param {AbortSignal} signal
 * @returns {(path: string, state?: unknown) => void}
 */
export function addressKeeper(signal) {
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));
  return (path, state = null) => {
    clearTimeout(timer);
    if (signal.aborted) return;
    const write = () => {
      nextAt = Math.max(nextAt, Date.now() - BURST_MS) + PAUSE_MS;
      history.replaceState(state, "", address(path));
    };
    if (nextAt > Date.now()) timer = setTimeout(write, Math.min(PAUSE_MS, nextAt - Date.now()));
    else write();
  };
}
