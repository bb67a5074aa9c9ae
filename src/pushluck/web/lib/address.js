/**
 * The only module that knows where things are. The others name a path with no leading slash, such
 * as "room/abc?move=3", "styles/home.css" or "rooms/abc/moves".
 */

import { withoutFragment } from "./paths.js";

/** A plain file server cannot serve "room/abc", so its page says `<html data-screens="hash">`. */
const IN_HASH = document.documentElement.dataset.screens === "hash";

const FILES = new URL("..", import.meta.url).href;

/** The packed records of games that came in links, by their rooms. @type {Map<string, string>} */
export const linkedGames = new Map();

/**
 * The URL of a path. What follows a path's `#` is never sent to a server. A game that came in a
 * link has its record in each of its addresses, so that any of them can be passed on.
 * @param {string} path @param {"screen" | "file"} [kind]
 */
export function address(path, kind = "screen") {
  if (kind === "file") return FILES + path;
  const record = linkedGames.get(path.split(/[/?#]/)[1]);
  const whole = record && !path.includes("record=") ? `${path}#record=${record}` : path;
  return IN_HASH ? `#/${withoutFragment(whole)}` : `/${whole}`;
}

/** @param {string} server Its origin, or "" for the page's own. @param {string} path */
export function requestAddress(server, path) {
  return `${server}/api/${path}`;
}

/** @param {string} server @param {string} path */
export function socketAddress(server, path) {
  return requestAddress((server || location.origin).replace("http", "ws"), path);
}

/**
 * A screen's address in full, to hand to someone else.
 * @param {string} path @param {import("../payloads.js").Reach} reach
 */
export function shareAddress(path, { url, site }) {
  if (site) return `${site}#/${withoutFragment(path)}`;
  if (url) return url + address(path);
  return new URL(address(path), pageAddress()).href;
}

/** A subscription belongs to its worker's address, so on the site that is outside any version. */
export function alertWorkerAddress() {
  const games = new URL(address("room/"), pageAddress()).href;
  const file = `alert-worker.js?${new URLSearchParams({ games })}`;
  return new URL(file, IN_HASH ? pageAddress() : FILES).href;
}

/** The address of this page itself, without whatever a chat has added to it. */
export function pageAddress() {
  return location.origin + location.pathname;
}

/** The inverse of `address`, for a screen. Null if it leads out of the app. @param {string} url */
export function pathOf(url) {
  const { origin, pathname, search, hash } = new URL(url, location.href);
  if (origin !== location.origin || (IN_HASH && pathname !== location.pathname)) return null;
  return (IN_HASH ? hash : pathname + search + hash).replace(/^#?\/?/, "");
}

/** The screen that the address bar names. */
export function currentPath() {
  return pathOf(location.href) ?? "";
}

/** A value that any address may carry. It is taken out, so that no screen sees it. @param {string} name */
export function takeFromAddress(name) {
  const pair = new RegExp(`([?&#])${name}=([\\w-]*)(&?)`);
  const value = location.href.match(pair)?.[2];
  const without = location.href.replace(pair, (_, before, __, after) => after && before);
  if (value !== undefined) history.replaceState(history.state, "", without);
  return value;
}
