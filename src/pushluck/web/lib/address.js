/**
 * The only module that knows where things are. The others name a path with no leading slash, such
 * as "room/abc?move=3", "styles/home.css" or "rooms/abc/moves".
 */

/** A plain file server cannot serve "room/abc", so its page says `<html data-screens="hash">`. */
const IN_HASH = document.documentElement.dataset.screens === "hash";

const ROOTS = {
  screen: IN_HASH ? "#/" : "/",
  file: new URL("..", import.meta.url).href,
  request: "/api/",
  socket: `${location.origin.replace("http", "ws")}/api/`,
};

/** @param {string} path @param {keyof typeof ROOTS} [kind] */
export function address(path, kind = "screen") {
  return ROOTS[kind] + path;
}

/**
 * A screen's address in full, to hand to someone else.
 * @param {string} path @param {string | null} [server] Where other devices find this server.
 */
export function shareAddress(path, server) {
  return server ? server + address(path) : new URL(address(path), location.href).href;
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
