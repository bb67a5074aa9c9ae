import { challengesOf } from "../coach/challenges.js";
import { dateToOpen, FIVE, marksOf, streakLine, today, triesOn } from "../coach/daily/days.js";
import { nextThing } from "../coach/next.js";
import { GAMES } from "../games/games.js";
import { host } from "../host.js";
import { explain } from "../lib/api.js";
import { link, linkButton } from "../lib/controls.js";
import { h, withElements } from "../lib/dom.js";
import { redraw } from "../lib/draw.js";
import { icon } from "../lib/icons.js";
import { awaitsMe, myGames, poll } from "../lib/my-games.js";
import { page } from "../lib/page.js";
import { keptGames } from "../lib/seats.js";
import { recall } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { BOTS, chooseBot, ladderOf } from "../play/ladder.js";
import { gameRow } from "./game-row.js";
import { lossNotice } from "./lost-games.js";

/** @import { Summary } from "../payloads.js" */
/** @typedef {Awaited<ReturnType<typeof myGames>>} Games */

export const styles = ["styles/home.css"];

const RECENT_GAMES = 8;
const GAMES_TO_RESUME = 2;
// How long to wait for the list of games. A slow host gets long only if one may be unfinished.
const LONGEST_WAIT_MS = { usual: 1000, slowStart: 100, resuming: 3000 };

/** @type {[path: string, icon: import("../lib/icons.js").IconName, words: {title: string, about: string}][]} */
const LINKS = [
  [
    `progress/${Object.keys(GAMES)[0]}`,
    "chart",
    { title: t("Get better"), about: t("Your level, a short course and an explorer.") },
  ],
  [
    "learn",
    "learn",
    { title: t("Learn the odds"), about: t("A probability lesson, for a class or for you.") },
  ],
];

/** @param {import("../lib/router.js").Visit} visit */
export async function show({ signal }) {
  /** @type {Games | undefined} */
  let games;
  async function refresh() {
    games = await myGames(RECENT_GAMES);
    return games.trouble || games.rooms.some(({ mode }) => mode === "friend");
  }
  const filled = refresh().then((hasFriends) => hasFriends && poll(refresh, signal), explain);
  const isInTime = await comesInTime(filled.then(redraw));
  // A tab may be left open overnight.
  document.addEventListener("visibilitychange", redraw, { signal });

  return () => {
    const list = games && gamesToResume(games);
    const boxes = Object.keys(GAMES).map((game) => gameBox(game, games?.rooms ?? []));
    const links = [todaysLink(), ...LINKS].map(linkBox);
    const credits = Object.values(GAMES).map(({ source, title, author }) => {
      const original = h("a", { href: source, rel: "noreferrer" }, title);
      return [...withElements(t("{title} is by {author}.", { author }), { title: original }), " "];
    });
    return page(
      { title: "", look: "home column" },
      h(
        "div",
        { class: "home-head stack flush centred" },
        h("h1", {}, t("One more roll?")),
        h("p", { class: "soft" }, t("Two quick games of nerve, for all ages.")),
      ),
      isInTime && list,
      h("div", { class: "home-games tiles" }, boxes),
      // A list that comes late goes below the games, so that it cannot move Play during a tap.
      !isInTime && list,
      h("nav", { class: "home-links tiles", "aria-label": t("More") }, links),
      h("p", { class: "home-credit small soft centred" }, credits),
    );
  };
}

/** @param {string} game @param {Summary[]} recent */
function gameBox(game, recent) {
  const { title, pitch, scene } = GAMES[game];
  const play = linkButton(t("Play"), `new/${game}`, {
    look: "primary",
    "aria-label": t("Play {title}", { title }),
  });
  const { news, offer } = nextFor(game, recent);
  // News takes the pitch's place, so that the page grows no busier.
  const words = h("p", { class: "soft" }, news ? h("strong", {}, news) : pitch);
  return h(
    "section",
    { class: "game-box panel pictured column" },
    scene(),
    h("div", { class: "game-box-words stack" }, h("h2", {}, title), words, offer),
    h("div", { class: "actions" }, play),
  );
}

/** The one next thing: the guided game, the next bot after a win, a challenge, or else study.
 * @param {string} game @param {Summary[]} recent */
function nextFor(game, recent) {
  const latest = recent.filter((room) => room.game === game && room.over).slice(0, 1);
  const { beaten, next } = ladderOf(latest);
  const news = beaten && BOTS[beaten].beaten;
  if (beaten && next) {
    const onclick = () => chooseBot(next, game);
    return { news, offer: link(BOTS[next].play, `new/${game}`, { onclick }) };
  }
  const challenge = challengesOf(game)[recall(`challenge.${game}`, "")];
  if (challenge)
    return {
      news,
      offer: link(t("Next challenge: {challenge}", { challenge }), `progress/${game}`),
    };
  if (latest.length || recall(`learnt.${game}`, false))
    return { news, offer: link(...nextThing(game)) };
  const label = t("Learn by playing: {title}", { title: GAMES[game].title });
  return { offer: link(t("Learn by playing"), `tutorial/${game}`, { "aria-label": label }) };
}

/** The link to Today's five, with today's scores and the streak. @returns {typeof LINKS[number]} */
function todaysLink() {
  const games = Object.keys(GAMES);
  const marks = (/** @type {string} */ game) => marksOf(triesOn(game, today()));
  const done = games.filter((game) => marks(game).length === FIVE);
  const news = done.map(
    (game) => `${GAMES[game].shortTitle} ${marks(game).filter(Boolean).length}/${FIVE}`,
  );
  news.push(...streakLine());
  const begun = games.find((each) => dateToOpen(each) !== today());
  if (begun) news.unshift(t("Finish yesterday’s five."));
  const game = begun ?? games.find((each) => !done.includes(each)) ?? games[0];
  const about = news.join(" · ") || t("Five quick puzzles, new every day.");
  return [`daily/${game}`, "check", { title: t("Today’s five"), about }];
}

/** @param {typeof LINKS[number]} link */
function linkBox([path, picture, { title, about }]) {
  const words = h("span", { class: "grow column" }, h("strong", {}, title), h("small", {}, about));
  return link([icon(picture), words, icon("next")], path, { class: "link-box panel flat row" });
}

/** @param {Games} games */
function gamesToResume({ rooms, trouble, ...lost }) {
  const unfinished = rooms
    .filter(({ over, asking }) => !over || asking?.includes(true))
    .sort((one, other) => Number(awaitsMe(other)) - Number(awaitsMe(one)))
    .slice(0, GAMES_TO_RESUME);
  const note = unfinished.some(({ id }) => host.shares(id)) && trouble;
  const loss = lossNotice(lost);
  if (!unfinished.length && !loss) return null;
  return h(
    "ul",
    { class: "game-rows tiles", "aria-label": t("Carry on") },
    loss,
    unfinished.map((room) => gameRow(room)),
    note && h("li", { class: "host-trouble note" }, note),
  );
}

/** @param {Promise<unknown>} games @returns {Promise<boolean>} */
function comesInTime(games) {
  const mayResume = keptGames()
    .slice(0, RECENT_GAMES)
    .some(({ over }) => !over);
  const ifSlow = mayResume ? "resuming" : "slowStart";
  const wait = LONGEST_WAIT_MS[host.startsSlowly ? ifSlow : "usual"];
  const late = new Promise((resolve) => setTimeout(resolve, wait, false));
  return Promise.race([games.then(() => true), late]);
}
