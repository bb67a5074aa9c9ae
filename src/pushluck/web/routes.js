import { findSeat } from "./lib/my-games.js";
import { syncSeats } from "./lib/shelf.js";

/** @typedef {() => Promise<import("./lib/router.js").Screen>} Load */

/** A screen that waits until this browser has its seats back. @param {Load} load */
function withSeats(load, restore = () => syncSeats()) {
  return async () => (await Promise.all([load(), restore()]))[0];
}

/** The same for a screen of one game, whose id follows the screen's name. @param {Load} load */
function withSeat(load) {
  return withSeats(load, () => findSeat(location.pathname.split("/")[2]));
}

/**
 * Every screen, loaded when first visited. In a path, `:name` is one part and `*` is the rest.
 * @type {import("./lib/router.js").Route[]}
 */
export const routes = [
  ["/", () => import("./screens/home.js")],
  ["/new/:game", () => import("./screens/new-game.js")],
  ["/room/:id", withSeat(() => import("./screens/play.js"))],
  ["/watch/:id", () => import("./screens/play.js")],
  ["/join/:id", withSeats(() => import("./screens/join.js"))],
  ["/rules/:game", () => import("./screens/rules.js")],
  ["/games", () => import("./screens/games.js")],
  ["/review/:id", withSeat(() => import("./coach/review/screen.js"))],
  ["/progress/:game", withSeats(() => import("./coach/progress/screen.js"))],
  ["/practice/:game", () => import("./coach/practice.js")],
  ["/explore/:game", () => import("./coach/explore/screen.js")],
  ["/learn/*", () => import("./learn/screen.js")],
];
