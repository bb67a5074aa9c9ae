/** The bots from Easy to Perfect, as steps to climb. Progress is worked out from finished games. */

import { reporting } from "../lib/api.js";
import { button, choices } from "../lib/controls.js";
import { headStartOf, LEVELS } from "../lib/players.js";
import { portrait } from "../lib/portraits.js";
import { navigate } from "../lib/router.js";
import { createRoom, keptGame } from "../lib/seats.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";

/** @import { Summary } from "../payloads.js" */
/** @typedef {{bot: string, won: number, lost: number, drawn: number}} Step */

/** @type {Record<string, Record<"level" | "name" | "play" | "beaten", string>>} */
export const BOTS = {
  easy: {
    level: t("Easy"),
    name: t("Easy bot"),
    play: t("Play the Easy bot"),
    beaten: t("You beat Easy!"),
  },
  medium: {
    level: t("Medium"),
    name: t("Medium bot"),
    play: t("Play the Medium bot"),
    beaten: t("You beat Medium!"),
  },
  hard: {
    level: t("Hard"),
    name: t("Hard bot"),
    play: t("Play the Hard bot"),
    beaten: t("You beat Hard!"),
  },
  perfect: {
    level: t("Perfect"),
    name: t("Perfect bot"),
    play: t("Play the Perfect bot"),
    beaten: t("You beat Perfect!"),
  },
};

/** The bot in a finished game for two under a preset, if a person here played it from the start,
 * with no head start. @param {Summary} room */
export function botPlayed(room) {
  const { id, over, players, people, seat } = room;
  if (!over || players.length !== 2 || seat === null || !people[seat]) return undefined;
  if (!room.preset || headStartOf(room, seat)) return undefined;
  return keptGame(id)?.playedOn ? undefined : LEVELS.find((bot) => bot === players[1 - seat]);
}

/**
 * Each bot's results, the best that was beaten, and the one after it. Past Perfect there is none.
 * @param {Summary[]} rooms
 * @returns {{steps: Step[], beaten?: string, next?: string}}
 */
export function ladderOf(rooms) {
  const steps = LEVELS.map((bot) => {
    const games = rooms.filter((room) => botPlayed(room) === bot);
    const won = games.filter(({ winner, seat }) => winner === seat).length;
    const drawn = games.filter(({ winner }) => winner === null).length;
    return { bot, won, drawn, lost: games.length - won - drawn };
  });
  const top = steps.map(({ won }) => won > 0).lastIndexOf(true);
  return { steps, beaten: LEVELS[top], next: LEVELS[top + 1] };
}

/** The labels of the bots that can play these rules here. @param {{solvable: boolean}} game @returns {Record<string, string>} */
export function botsFor({ solvable }) {
  const able = LEVELS.filter((bot) => solvable || bot !== "perfect");
  return Object.fromEntries(able.map((bot) => [bot, BOTS[bot].level]));
}

/** @param {Record<string, string>} bots @param {string} chosen @param {(bot: string) => void} onChoose */
export function levelChoice(bots, chosen, onChoose) {
  const faces = Object.entries(bots).map(([level, words]) => [level, [portrait({ level }), words]]);
  return choices(t("How strong?"), Object.fromEntries(faces), chosen, onChoose, "levels");
}

/**
 * A choice among those bots. It begins on the `rival` in this game, or else the one last played.
 * @param {{solvable: boolean}} game @param {string} [rival]
 */
export function botChoice(game, rival = "") {
  const bots = botsFor(game);
  let bot = [rival, recall("level", "medium")].find((each) => each in bots) ?? "hard";
  const element = levelChoice(bots, bot, (chosen) => {
    bot = chosen;
  });
  return { element, chosen: () => bot };
}

/** For a link to the new-game form, which then has this bot chosen, and nobody else.
 * @param {string} bot @param {string} game */
export function chooseBot(bot, game) {
  remember(`lineup.${game}`, null);
  remember("level", bot);
}

/** After a win, a button for the same game against the next bot. @param {Summary} room */
export function nextBotButton(room) {
  const { beaten, next } = ladderOf([room]);
  if (!beaten || !next || !botsFor(room)[next]) return null;
  const { game, rules, names, head_start: scores } = room;
  const seat = Number(room.seat);
  async function start() {
    const { id } = await createRoom({
      game,
      rules,
      first: "human",
      second: next,
      names: [room.named[seat] ? names[seat] : null, null],
      scores: [scores[seat], scores[1 - seat]],
      colours: [room.colours[seat], null],
      toss: true,
    });
    chooseBot(String(next), game);
    navigate(`room/${id}`);
  }
  return button(BOTS[next].play, () => reporting(start));
}
