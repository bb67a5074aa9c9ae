/** The players of a room, as the page speaks of them. */

import { series } from "./format.js";
import { recall } from "./storage.js";
import { said, t, tn } from "./words.js";

export const GROUP_NAMES = "group names";
export const LEVELS = ["easy", "medium", "hard", "perfect"];

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {boolean} [you] The only player at this screen, who is spoken to as "you".
 * @property {boolean} [bot]
 * @property {string} [level] Given for a bot that is one of the LEVELS.
 * @property {number} [colour] It also gives their token.
 * @property {number} [wins] Games won so far, over a run of rematches.
 * @property {boolean} [missing] The game began without them, and they have not come since.
 * @property {boolean} [connected] Given only for a player on another device.
 */

/** @param {string} player As in a room's `players`. */
export function isBot(player) {
  return !["human", "friend"].includes(player);
}

/** For a bot that plays a class group's strategy, the group's name. Only this browser knows it.
 * @param {{id: string, players: string[]}} room @param {number} seat @returns {string | undefined} */
function groupOf({ id, players }, seat) {
  if (!players[seat].includes(":")) return undefined;
  return recall(GROUP_NAMES, /** @type {Record<string, {name: string}>} */ ({}))[id]?.name;
}

/** The class that gives a player's colour. @param {Player[]} players @param {number} seat */
export function colourOf(players, seat) {
  return `seat-${players[seat].colour ?? seat}`;
}

/** @param {string | null} one @param {string} other */
export function isSameName(one, other) {
  return one?.localeCompare(other, undefined, { sensitivity: "accent" }) === 0;
}

/** @param {import("../payloads.js").Summary & {connected?: boolean[]}} room @returns {Player[]} */
export function playersOf(room) {
  const isHost = room.seat !== null && room.players[room.seat] === "human";
  const here = room.players.map(
    (player, seat) => seat === room.seat || (isHost && player === "human"),
  );
  const isAlone = here.filter(Boolean).length === 1 && ["bot", "friend"].includes(room.mode);
  return room.names.map((name, seat) => {
    const you = isAlone && here[seat];
    const bot = isBot(room.players[seat]);
    const isRemote = room.mode === "friend" && !here[seat] && !bot;
    return {
      name: you && !room.named[seat] ? t("You") : (groupOf(room, seat) ?? labelOf(room, name)),
      you,
      bot,
      level: bot && LEVELS.includes(room.players[seat]) ? room.players[seat] : undefined,
      colour: room.colours[seat],
      missing: room.empty?.includes(seat) && room.out?.includes(seat) && !room.named[seat],
      connected: isRemote ? room.connected?.[seat] : undefined,
    };
  });
}

/** A seat's head start, or 0 if another seat had a larger one.
 * @param {{head_start: number[]}} room @param {number | null} seat */
export function headStartOf({ head_start: scores }, seat) {
  return seat !== null && scores[seat] === Math.max(...scores) ? scores[seat] : 0;
}

/** Someone who is waiting in a rematch. @param {import("../payloads.js").Summary} room */
export function rematchAsker(room) {
  return playersOf(room).find(({ bot }, seat) => !bot && !room.absent[seat]);
}

/** A name as it is shown: those of bots and unnamed players are in the reader's language.
 * @param {{names: readonly string[], labels?: readonly string[]}} room @param {string} name */
export function labelOf({ names, labels }, name) {
  return labels?.[names.indexOf(name)] ?? name;
}

/** @param {Player} who */
export function whoseTurn(who) {
  return who.you ? t("Your turn") : t("{who}’s turn", { who });
}

/** "Ann 20, Bo 7". @param {Player[]} players @param {readonly number[]} numbers */
export function standing(players, numbers) {
  return series(
    players.flatMap((who, seat) => (who.missing ? [] : `${said(who)} ${numbers[seat]}`)),
  );
}

/** @param {Player[]} late */
export function notInRematch(late) {
  return tn(
    "{late} has not joined the rematch yet",
    "{late} have not joined the rematch yet",
    late.length,
    { late },
  );
}

/** By the number of players, less two. */
export const OF_US = [
  t("Two of us"),
  t("Three of us"),
  t("Four of us"),
  t("Five of us"),
  t("Six of us"),
];
