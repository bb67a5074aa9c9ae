/** A class as earlier releases stored it, with a key for each part, made into one record. */

import { namesIn, readList } from "../class/list.js";
import { toldApart } from "../names.js";
import { playOut, scrapOf } from "./game.js";
import { newRecord } from "./record.js";
import { botName, EXAMPLES } from "./strategies.js";

/** @import { ClassGame, Tap } from "./game.js" */
/** @import { ClassRecord } from "./record.js" */

export const OLD_KEYS = [
  "class-list",
  "class-game",
  "class-past",
  "strategies",
  "lesson",
  "class-answers",
  "class-devices",
  "class-door",
];
const OLD_EXAMPLES = ["Careful Cats", "Bold Bears"];
/** Where each size of trial now comes among the clicker's stops. */
const CONTEST_STOPS = { 0: 0, 10: 3, 100: 4, 10000: 5 };
const STEP_STOPS = { 0: 0, 10: 1, 100: 2, 10000: 3 };

/** @param {string} name @param {any[]} parts What each of OLD_KEYS held, or undefined. @returns {ClassRecord} */
export function migrated(
  name,
  [list, game, past = [], strategies, progress = {}, answers = {}, devices = {}, door = null],
) {
  // The first release kept all that was pasted, with no `isNames`.
  const { pasted = "", rounds = 5, isNames } = list ?? {};
  /** @type {string[]} */
  const names =
    game?.names ??
    (isNames || !pasted ? (pasted.match(/.+/g) ?? []) : namesIn(readList(pasted)).names);
  const held = Object.entries(devices);
  const pupils = rowsOf(names).map((pupil) => {
    const [device, { asked = undefined } = {}] =
      held.find(([, each]) => each.pupil === pupil.name) ?? [];
    const waiting = asked && {
      asked,
      madeFor: device,
      name: "",
      number: Number(pupil.name.match(/\d+/)),
    };
    return { ...pupil, wasHeld: Boolean(device), ...waiting };
  });
  /** @param {string} device */
  const sourceOf = (device) => ({ pupil: names.indexOf(devices[device]?.pupil) + 1, device });
  /** @param {"votes" | "trials"} kind @returns {[{step: string, pupil: number}, any][]} */
  const answered = (kind) =>
    Object.keys(answers).flatMap((step) =>
      Object.entries(answers[step][kind] ?? {}).map(
        ([device, answer]) => /** @type {[any, any]} */ ([{ step, ...sourceOf(device) }, answer]),
      ),
    );
  const groups = groupsFrom(strategies, names.length, sourceOf);
  const { place = { lesson: 0, stage: null } } = progress;
  return {
    ...newRecord(name),
    pupils,
    lastId: names.length + groups.length,
    rounds,
    game: game ? gameFrom(game) : null,
    past: past.map((/** @type {any} */ old) => ({ ...gameFrom(old), pupils: rowsOf(old.names) })),
    strategies: groups,
    devices: Object.fromEntries(
      held.map(([id, { heard }]) => [id, { heard, pupil: sourceOf(id).pupil || undefined }]),
    ),
    votes: answered("votes").map(([about, option]) => ({ ...about, option })),
    trials: answered("trials").flatMap(([about, all]) =>
      all.map((/** @type {number[]} */ throws) => ({ ...about, throws })),
    ),
    lesson: place.lesson,
    stages: [0, 1].map((lesson) => (lesson === place.lesson ? place.stage : null)),
    screens: screensFrom(progress),
    door,
  };
}

/** @param {string[]} names */
function rowsOf(names) {
  return names.map((name, at) => ({ id: at + 1, name }));
}

/** The first release let groups share a name.
 * @param {any[] | undefined} old @param {number} lastId @param {(device: string) => object} sourceOf */
function groupsFrom(old, lastId, sourceOf) {
  if (!old) return EXAMPLES.map((example) => ({ ...example, id: lastId + example.id }));
  const names = toldApart(old.map(({ name }) => name));
  return old.map(({ from, ...strategy }, at) => {
    const example = EXAMPLES[OLD_EXAMPLES.indexOf(names[at])];
    const isExample = example && botName(example) === botName(strategy);
    const kept = isExample
      ? example
      : { ...strategy, name: names[at], ...(from && sourceOf(from)) };
    return { ...kept, id: lastId + at + 1 };
  });
}

/** Taps stood among the moves, and of two the one `made` later counted. @param {any} old @returns {ClassGame} */
function gameFrom({ rounds, began = 0, events, ahead = [] }) {
  /** @type {Omit<ClassGame, "taps"> & {taps: (Tap & {made?: number})[]}} */
  const game = { rounds, began, moves: [], shown: 0, taps: [] };
  for (const event of [...events, ...ahead]) {
    if (!("pupil" in event)) {
      game.shown = game.moves.push(event);
      continue;
    }
    // The first release stored only the pupil, which sat them down or stood them up again.
    const [sofar, pupil] = [playOut(game), event.pupil + 1];
    const latest = sofar[sofar.length - 1];
    const toggled = latest.banked.has(pupil) ? null : scrapOf(latest);
    game.taps.push({
      round: sofar.length - 1,
      banked: toggled,
      made: 0,
      ...event,
      pupil,
      after: game.shown,
    });
  }
  const inOrder = game.taps.toSorted((one, other) => Number(one.made) - Number(other.made));
  const shown = events.filter((/** @type {object} */ event) => !("pupil" in event)).length;
  return { ...game, shown, taps: inOrder.map(({ made: _, ...tap }) => tap) };
}

/** A screen had up to two entries, such as "doubles" and "doubles-runs". @param {Record<string, any>} progress */
function screensFrom({ place: _, strategies, "second-trials": trials, ...steps }) {
  /** @type {ClassRecord["screens"]} */
  const screens = {};
  for (const [key, done] of Object.entries(steps)) {
    const [name] = key.split("-");
    screens[name] = { ...screens[name], ...done };
  }
  /** @param {Record<string, number>} stops @param {object} finished @param {number} size */
  const atStops = (stops, finished = {}, size = 0) => ({
    value: stops[size] ?? 0,
    finished: Object.fromEntries(
      Object.entries(finished).map(([games, trial]) => [stops[games], trial]),
    ),
  });
  if (trials)
    screens.second = { ...screens.second, ...atStops(STEP_STOPS, trials, screens.second?.value) };
  if (strategies)
    screens.strategies = {
      ...strategies,
      ...atStops(CONTEST_STOPS, strategies.finished, strategies.wanted),
    };
  return screens;
}
