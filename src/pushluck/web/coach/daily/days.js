/**
 * This browser's tries at Today's five, by the player's own calendar date. Everything is read
 * afresh, since another tab may have written.
 */

import { recall, remember } from "../../lib/storage.js";
import { tn } from "../../lib/words.js";

/**
 * @typedef {object} Try
 * @property {string} move "" for giving up.
 * @property {boolean} [right] Missing until the answer has come.
 *
 * @typedef {object} Day
 * @property {Try[]} tries
 * @property {number} zone Minutes east of UTC, at the latest try.
 * @property {string} [on] The date of the latest try, if that is not the puzzles' own date.
 */

export const FIVE = 5;
const DAY_MS = 86_400_000;
/** A flight that goes further east than this can jump a whole date. */
const DATE_LINE_MINUTES = 12 * 60;

function zoneNow() {
  return -new Date().getTimezoneOffset();
}

/** A date is written as in "2027-01-31". */
export function today() {
  return new Date(Date.now() + zoneNow() * 60_000).toISOString().slice(0, 10);
}

/** In UTC, where every day has 24 hours. @param {string} date @param {number} days */
function shifted(date, days) {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** By date, then by game. @returns {Record<string, Record<string, Day>>} */
function stored() {
  return recall("daily", {});
}

/** @param {string} game @param {string} date */
export function triesOn(game, date) {
  return stored()[date]?.[game]?.tries ?? [];
}

/** Whether a date's five may stay on show. Their result lasts for the day on which they were finished.
 * @param {string} game @param {string} date */
export function isCurrent(game, date) {
  return date === today() || isUnderWay(game, date) || stored()[date]?.[game]?.on === today();
}

/** Five that were begun before midnight can be finished after it. @param {string} game @param {string} date */
function isUnderWay(game, date) {
  const tries = triesOn(game, date);
  return date >= shifted(today(), -1) && tries.length > 0 && marksOf(tries).length < FIVE;
}

/** Yesterday, if its five wait to be finished and today's are not begun. @param {string} game */
export function dateToOpen(game) {
  const yesterday = shifted(today(), -1);
  return isUnderWay(game, yesterday) && !triesOn(game, today()).length ? yesterday : today();
}

/** Whether each was right, for those whose answers have been seen. @param {Try[]} tries */
export function marksOf(tries) {
  return tries.flatMap(({ right }) => right ?? []);
}

/**
 * Only the first move at a position counts, so that is the one returned.
 * @param {string} game @param {string} date @param {number} at From 0. @param {Try} made
 */
export function keepTry(game, date, at, made) {
  const [days, tries] = [stored(), triesOn(game, date)];
  tries[at] = { ...made, ...tries[at] };
  remember("daily", {
    ...days,
    [date]: {
      ...days[date],
      [game]: { tries, zone: zoneNow(), on: date === today() ? undefined : today() },
    },
  });
  return tries[at].move;
}

/** The dates in a row on which either game's five were all tried. Today may be still to come. */
function streak() {
  const done = Object.entries(stored())
    .flatMap(([date, games]) => {
      const finished = Object.values(games).find(({ tries }) => tries.length === FIVE);
      return finished ? { date, zone: finished.zone } : [];
    })
    .sort((one, other) => other.date.localeCompare(one.date));
  // After a flight west, tomorrow may be done already. A clock that was set wrong counts for nothing.
  const past = done.filter(({ date }) => date <= shifted(today(), 2));
  let later = { date: today(), zone: zoneNow() };
  let count = 0;
  for (const day of past) {
    const reach = later.zone - day.zone > DATE_LINE_MINUTES ? 2 : 1;
    if (shifted(day.date, reach) < later.date) break;
    [later, count] = [day, count + 1];
  }
  return count;
}

/** "3 days in a row", as a list of one line. It is empty below two days. */
export function streakLine() {
  const days = streak();
  return days > 1 ? [tn("{count} day in a row", "{count} days in a row", days)] : [];
}
