import { linkedGames } from "./lib/address.js";
import { findSeat } from "./lib/my-games.js";
import { syncSeats } from "./lib/seats.js";

/** @import { Route } from "./lib/router.js" */

const shared = () => import("./screens/shared.js");

/**
 * A screen of one game. If the address holds the game's record, its room is first made from that.
 * @param {string} path @param {Route[1]} load @param {Route[2]} [prepare] @returns {Route}
 */
function ofGame(path, load, prepare) {
  /** @param {import("./lib/router.js").Place} place */
  const isToBeMade = ({ params, query }) => query.has("record") && !linkedGames.has(params.id);
  return [
    path,
    (place) => (isToBeMade(place) ? shared() : load(place)),
    (place) => isToBeMade(place) || prepare?.(place),
  ];
}

/** @type {Route[2]} */
const withSeat = ({ params }) => findSeat(params.id);
const withSeats = () => syncSeats();

/**
 * Every screen, loaded when first visited. In a path, `:name` is one part and `*` is the rest.
 * @type {Route[]}
 */
export const routes = [
  ["", () => import("./screens/home.js")],
  ["new/:game", () => import("./screens/new-game.js")],
  ofGame("room/:id", () => import("./screens/play.js"), withSeat),
  ofGame("watch/:id", () => import("./screens/play.js")),
  ["join/:id", () => import("./screens/join.js"), withSeats],
  ["shared", shared],
  ["rules/:game", () => import("./screens/rules.js")],
  ["tutorial/:game", () => import("./screens/tutorial.js")],
  ["games", () => import("./screens/games.js")],
  ofGame("review/:id", () => import("./coach/review/screen.js"), withSeat),
  ["progress/:game", () => import("./coach/progress/screen.js"), withSeats],
  ["daily/:game", () => import("./coach/daily/screen.js")],
  ["course/:game", () => import("./coach/course/screen.js")],
  ["course/:game/:rule", () => import("./coach/course/lesson.js")],
  ["practice/:game", () => import("./coach/practice.js")],
  ["explore/:game", () => import("./coach/explore/screen.js")],
  ["class/*", () => import("./learn/devices/pupil.js")],
  ["learn/*", () => import("./learn/screen.js")],
];
