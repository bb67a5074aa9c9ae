import { GAMES } from "../games/games.js";
import { explain } from "../lib/api.js";
import { link, linkButton } from "../lib/controls.js";
import { h, redraw } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { awaitsMe, myGames, poll } from "../lib/my-games.js";
import { page } from "../lib/page.js";
import { text as common } from "../text/common.js";
import { text } from "../text/home.js";
import { gameRow } from "./game-row.js";

export const styles = ["styles/home.css", "styles/games.css"];

const RECENT_GAMES = 8;
const GAMES_TO_RESUME = 2;
// The page waits this long for its games, which would otherwise push Play from under a finger.
const LONGEST_WAIT_MS = 1000;

/** @type {[path: string, icon: import("../lib/icons.js").IconName, words: {title: string, about: string}][]} */
const LINKS = [
  [`progress/${Object.keys(GAMES)[0]}`, "chart", text.links.better],
  ["learn", "learn", text.links.learn],
  ["games", "list", text.links.games],
];

export async function show() {
  const toResume = await gamesToResume();
  const credits = Object.values(GAMES).map(({ source, title, author }) => [
    h("a", { href: source, rel: "noreferrer" }, title),
    text.credit(author),
  ]);
  return page(
    { title: "", look: "home column" },
    h("div", { class: "home-head" }, h("h1", {}, text.heading), h("p", {}, text.lead)),
    toResume,
    h("div", { class: "home-games" }, Object.keys(GAMES).map(gameBox)),
    h("nav", { class: "home-links", "aria-label": text.more }, LINKS.map(linkBox)),
    h("p", { class: "home-credit" }, credits),
  );
}

/** @param {string} game */
function gameBox(game) {
  const { title, pitch, scene } = GAMES[game];
  const play = linkButton(text.play, `new/${game}`, {
    look: "primary",
    "aria-label": text.playGame(title),
  });
  const rules = linkButton(common.howToPlay, `rules/${game}`, {
    look: "quiet",
    "aria-label": text.rulesOf(title),
  });
  return h(
    "section",
    { class: "game-box panel" },
    scene(),
    h("div", { class: "game-box-words" }, h("h2", {}, title), h("p", {}, pitch)),
    h("div", { class: "row" }, play, rules),
  );
}

/** @param {typeof LINKS[number]} link */
function linkBox([path, picture, { title, about }]) {
  const words = h("span", {}, h("strong", {}, title), h("small", {}, about));
  return link([icon(picture), words, icon("next")], path, { class: "link-box panel" });
}

async function gamesToResume() {
  const list = h("ul", { class: "home-links game-rows", "aria-label": text.carryOn, hidden: true });
  async function refresh() {
    const { rooms } = await myGames(RECENT_GAMES);
    const unfinished = rooms
      .filter(({ over }) => !over)
      .sort((one, other) => Number(awaitsMe(other)) - Number(awaitsMe(one)))
      .slice(0, GAMES_TO_RESUME);
    redraw(list, unfinished, () => unfinished.map((room) => gameRow(room)));
    list.hidden = unfinished.length === 0;
    return rooms.some(({ mode }) => mode === "friend");
  }
  const filled = refresh().then((hasFriends) => hasFriends && poll(list, refresh), explain);
  await Promise.race([filled, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
  return list;
}
