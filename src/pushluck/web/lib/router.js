/**
 * Shows the screen that the address names, and follows links without loading the page again.
 * A link that matches no route is left to the browser, so it can lead to another page.
 */

import { text } from "../text/common.js";
import { ApiError } from "./api.js";
import { fill, h, useStyles } from "./dom.js";
import { messagePage } from "./page.js";
import { holdTaps } from "./taps.js";

/**
 * @typedef {object} Visit
 * @property {Record<string, string>} params The path's `:name` parts, and its `*` as `rest`.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the visitor leaves the screen.
 *
 * @typedef {object} Screen
 * @property {(visit: Visit) => Node | Promise<Node>} show Builds the screen, usually with `page`.
 * @property {string[]} [styles] Style sheets under /static/, loaded before it is shown.
 *
 * @typedef {[path: string, load: () => Promise<Screen>]} Route
 */

/** @type {Route[]} */
let routes = [];
let leaving = new AbortController();
let shownAddress = "";
/** A browser never asks again for a module that failed to load, until the page is loaded anew. */
let loadFailed = false;

/** @param {Route[]} table */
export function startRouter(table) {
  routes = table;
  document.addEventListener("click", followLink);
  addEventListener("popstate", () => {
    const onlyJumped = address() === shownAddress && !location.hash.includes("=");
    if (!onlyJumped) showScreen();
  });
  showScreen();
}

/** @param {string} url @param {{replace?: boolean}} [how] */
export function navigate(url, { replace = false } = {}) {
  if (loadFailed && navigator.onLine) return location[replace ? "replace" : "assign"](url);
  history[replace ? "replaceState" : "pushState"](null, "", url);
  showScreen();
}

function address() {
  return location.pathname + location.search;
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  const modified = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.origin !== location.origin) return;
  if (link.target || link.hasAttribute("download") || link.getAttribute("href")?.[0] === "#")
    return;
  if (!findRoute(link.pathname)) return;
  event.preventDefault();
  navigate(link.href);
}

async function showScreen() {
  const isFirst = !shownAddress;
  shownAddress = address();
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  // The screen that is being left must not act again while the next one loads.
  for (const part of document.querySelectorAll("#app, dialog"))
    part.setAttribute("aria-busy", "true");
  const screen = await buildScreen(signal).catch(troublePage);
  if (signal.aborted) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  fill(app, screen).removeAttribute("aria-busy");
  holdTaps();
  scrollTo(0, 0);
  if (!isFirst) document.querySelector("main")?.focus({ preventScroll: true });
}

/** @param {string} pathname */
function findRoute(pathname) {
  for (const [path, load] of routes) {
    const pattern = path.replace(/:(\w+)/g, "(?<$1>[^/]+)").replace("/*", "(?:/(?<rest>.*))?");
    const found = new RegExp(`^${pattern}/?$`).exec(pathname);
    if (found) return { load, params: { ...found.groups } };
  }
  return null;
}

/** @param {AbortSignal} signal */
async function buildScreen(signal) {
  const route = findRoute(location.pathname);
  if (!route) return messagePage(text.missing, text.missingWhy);
  const screen = await route.load().catch((error) => {
    loadFailed ||= !(error instanceof ApiError);
    throw error;
  });
  await useStyles(screen.styles ?? []);
  signal.throwIfAborted();
  return screen.show({ params: route.params, query: new URLSearchParams(location.search), signal });
}

/** @param {unknown} error */
function troublePage(error) {
  if (error instanceof DOMException && error.name === "AbortError") return null;
  if (!(error instanceof ApiError)) console.error(error);
  const again = h("button", { class: "button", onclick: () => location.reload() }, text.tryAgain);
  return messagePage(text.trouble, error instanceof ApiError ? error.message : text.offline, again);
}
