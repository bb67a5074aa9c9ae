/** Challenges. They are worked out from the finished games, so old games count and a restore keeps them. */

import { GAMES } from "../games/games.js";
import { toast } from "../lib/announce.js";
import { h, spoken } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { botPlayed } from "../play/ladder.js";
import { finishedGames, resultsByPlayer } from "./progress/games.js";

/** @import { Result } from "./progress/games.js" */

const RUN = 3;

/** Their words by key, the easiest first. @param {string} game @returns {Record<string, string>} */
export function challengesOf(game) {
  return {
    ...GAMES[game].challenges,
    comeback: t("Win from 40 behind"),
    run: t("Beat Medium three games running"),
    outplay: t("Outplay Hard"),
  };
}

/** The keys of those that one player has earned. @param {Result[]} results Oldest first. */
function earnedIn(results) {
  const earned = new Set(results.flatMap(({ room, seat }) => room.challenges?.[seat] ?? []));
  let run = 0;
  for (const { room, seat, grading } of results) {
    if (botPlayed(room) === "medium") run = room.winner === seat ? run + 1 : 0;
    if (run === RUN) earned.add("run");
    if (botPlayed(room) === "hard" && grading?.outplayed) earned.add("outplay");
  }
  return earned;
}

/** Home offers it, without asking for every game. @param {Result[]} results @param {string} game */
export function keepNextChallenge(results, game) {
  const earned = earnedIn(results);
  remember(
    `challenge.${game}`,
    Object.keys(challengesOf(game)).find((key) => !earned.has(key)) ?? null,
  );
}

/** Tell of any that this game was the first to earn. @param {{id: string, game: string}} room */
export async function announceChallenges({ id, game }) {
  const news = new Set();
  for (const results of resultsByPlayer(await finishedGames(game)).values()) {
    const others = results.filter(({ room }) => room.id !== id);
    if (others.length === results.length) continue;
    keepNextChallenge(results, game);
    const before = earnedIn(others);
    for (const key of earnedIn(results)) if (!before.has(key)) news.add(challengesOf(game)[key]);
  }
  const lines = [...news].map((challenge) => t("Challenge earned: {challenge}!", { challenge }));
  if (lines.length) toast(lines.join(" "));
}

/** @param {Result[]} results @param {string} game */
export function challengesPanel(results, game) {
  const earned = earnedIn(results);
  const items = Object.entries(challengesOf(game)).map(([key, words]) =>
    h(
      "li",
      { class: ["row", earned.has(key) && "earned"] },
      icon("trophy"),
      h("span", { class: "grow" }, earned.has(key) && spoken(t("Earned:")), " ", words),
    ),
  );
  return h(
    "section",
    { class: "challenges panel stack tight" },
    h("h2", { class: "subheading" }, t("Challenges")),
    h("ul", { class: "tiles" }, items),
    h("small", {}, t("They count under any ready-made rules, unless you started ahead.")),
  );
}
