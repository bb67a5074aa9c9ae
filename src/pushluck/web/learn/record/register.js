/**
 * What a pupil's message does to the class, and what each device is to show. A device sends one
 * numbered message until it is told that it was heard, so each counts once.
 */

import { isTrial, MOST_TRIALS } from "../devices/throws.js";
import { tidy } from "../names.js";
import { isFinished, playing, playOut, scrapOf, totalOf } from "./game.js";
import {
  assigned,
  deviceOf,
  MOST_PUPILS,
  pupilMeant,
  seated,
  updated,
  withDevice,
  withPupil,
} from "./pupils.js";
import { changeStrategies, groupsOf, PARTS } from "./strategies.js";

/** @import { ClassRecord, Source } from "./record.js" */
/**
 * @typedef {"closed" | "full" | "removed" | "away" | "moved" | "rollGone" | "seated" | "movedOn" | "noRoom"} Refusal
 *
 * @typedef {object} Device
 * @property {number} heard The number of its latest message.
 * @property {number} [pupil] Who it is, or who it was if it `hasLeft`.
 * @property {boolean} [hasLeft]
 * @property {boolean} [hasChangedHands] Another pupil has used it, so its names need the teacher's leave.
 * @property {Refusal} [said] Why its latest message did not count, or what has become of it since.
 *
 * What the projector is on. It holds no sentence, since each device has a language of its own.
 * @typedef {{type: "idle" | "game"} | {type: "predict", step: string, facts: Record<string, number>}
 *   | {type: "throw", step: string, dice: import("../devices/throws.js").Dice}
 *   | {type: "strategy", limits: import("../../payloads.js").Figures["trials"], isOpen: boolean}} Scene
 *
 * Nothing in `body` is trusted.
 * @typedef {{type: "message", device: string, body: any, scene: Scene}} Message
 * @typedef {ReturnType<typeof viewFor>} View
 */

const LONGEST_TYPED = 30;
const MOST_UNNAMED_DEVICES = 100;
const OPTIONS = [0, 1, 2, 3];

/** @param {ClassRecord} before @param {Message} message @returns {ClassRecord} */
export function hear(before, message) {
  const { device, body } = message;
  if (!Number.isSafeInteger(body?.number) || body.number <= (before.devices[device]?.heard ?? 0))
    return before;
  const strays = Object.keys(before.devices).filter((each) => !before.devices[each].pupil);
  const dropped = strays.slice(0, -MOST_UNNAMED_DEVICES);
  const devices = Object.fromEntries(
    Object.entries(before.devices).filter(([each]) => !dropped.includes(each)),
  );
  const record = withDevice({ ...before, devices }, device, {
    heard: body.number,
    said: undefined,
  });
  const outcome = answer(record, message);
  return typeof outcome === "string"
    ? withDevice(record, device, { said: outcome })
    : { ...record, ...outcome };
}

/** @param {ClassRecord} record @param {Message} message @returns {Partial<ClassRecord> | Refusal} */
function answer(record, { device, body, scene }) {
  const pupil = pupilAt(record, device);
  if (body.type === "join") return pupil ? {} : join(record, device, typed(body.name));
  if (!pupil) return record.devices[device].hasLeft ? "moved" : "removed";
  const source = { pupil: pupil.id, device };
  if (body.type === "leave") return left(record, pupil, device, Boolean(body.isMistake));
  if (pupil.isAbsent) return {};
  if (body.type === "bank") return bank(record, source, body);
  if (body.type === "strategy") return handIn(record, source, body, scene);
  if (!("step" in scene) || scene.step !== body.step) return "movedOn";
  const { step } = scene;
  if (body.type === "vote" && OPTIONS.includes(body.option)) {
    const others = record.votes.filter((vote) => !isOwn(vote, source, step));
    return { votes: [...others, { ...source, step, option: body.option }] };
  }
  const count = record.trials.filter((trial) => isOwn(trial, source, step)).length;
  if (scene.type === "throw" && count < MOST_TRIALS && isTrial(scene.dice, body.throws))
    return { trials: [...record.trials, { ...source, step, throws: body.throws }] };
  return "movedOn";
}

/**
 * "Not me". If the name was a mistake, what was done on the device goes with it, to a row of its own.
 * @param {ClassRecord} record @param {import("./pupils.js").Pupil} pupil @param {string} device
 * @param {boolean} isMistake
 */
function left(record, { madeFor, name }, device, isMistake) {
  if (madeFor === device && !name) return withDevice(record, device, { hasLeft: true });
  if (!isMistake) return withDevice(record, device, { hasLeft: true, hasChangedHands: true });
  const added = withPupil(record, { madeFor: device });
  return withDevice(assigned(added, device, added.lastId, false), device, { hasLeft: true });
}

/** Neither another name nor another device gives anyone a second go.
 * @param {Partial<Source> & {step?: string}} entry @param {Source} source @param {string} [step] */
function isOwn(entry, { pupil, device }, step) {
  return entry.step === step && (entry.pupil === pupil || entry.device === device);
}

/** @param {ClassRecord} record @param {string} device */
export function pupilAt({ pupils, devices }, device) {
  const { pupil, hasLeft } = devices[device] ?? {};
  return pupils.find(({ id }) => id === pupil && !hasLeft);
}

/** @param {unknown} name */
function typed(name) {
  return [...tidy(typeof name === "string" ? name : "")].slice(0, LONGEST_TYPED).join("");
}

/**
 * A name on the list is that pupil, unless another device has been. Anyone else plays under a
 * number until the teacher has seen the name. A closed door keeps out only those who were never in.
 * @param {ClassRecord} record @param {string} device @param {string} name
 * @returns {ClassRecord | Refusal}
 */
function join(record, device, name) {
  const last = record.pupils.find(({ id }) => id === record.devices[device].pupil);
  if (!record.door?.isOpen && !last) return "closed";
  const meant = pupilMeant(record.pupils, name);
  const isBack =
    meant && meant === last && record.devices[device].hasLeft && !deviceOf(record, meant.id);
  const ownRow = last?.madeFor === device && !last.name && last;
  const isFree = !meant?.wasHeld && record.door?.isOpen && !record.devices[device].hasChangedHands;
  if (meant && (isBack || isFree))
    return ownRow ? assigned(record, device, meant.id, true) : seated(record, device, meant.id);
  const asked = name || undefined;
  if (ownRow) return seated(updated(record, ownRow.id, { asked }), device, ownRow.id);
  if (record.pupils.length >= 2 * MOST_PUPILS || (!meant && record.pupils.length >= MOST_PUPILS))
    return "full";
  const added = withPupil(record, { madeFor: device, asked });
  return seated(added, device, added.lastId);
}

/**
 * A tap names the game, the round and the scrap that were on show, so it counts however late it is.
 * @param {ClassRecord} record @param {Source} source @param {any} tap
 * @returns {Partial<ClassRecord> | Refusal}
 */
function bank({ game }, source, { began, round, scrap }) {
  if (!game || game.began !== began || !Number.isInteger(round)) return "rollGone";
  const [shown, whole] = [playOut(game)[round], playOut(game, Infinity)[round]];
  if (!whole?.scraps.includes(scrap)) return "rollGone";
  const banked = (shown?.scraps.includes(scrap) ? shown : whole).banked.get(source.pupil);
  if ((banked ?? scrap) !== scrap) return "seated";
  // It is kept even if the teacher has tapped the same, in case the teacher takes that back.
  const isRepeat = game.taps.findLast(
    (tap) => tap.pupil === source.pupil && tap.round === round,
  )?.device;
  if (banked && isRepeat) return {};
  return { game: { ...game, taps: [...game.taps, { ...source, round, banked: scrap }] } };
}

/** A group has one entry, which a later one replaces.
 * @param {ClassRecord} record @param {Source} source @param {any} body @param {Scene} scene
 * @returns {Partial<ClassRecord> | Refusal} */
function handIn(record, source, body, scene) {
  if (scene.type !== "strategy" || !scene.isOpen) return "movedOn";
  const { hold, rolls, behind } = body;
  const isAllowed = (/** @type {typeof PARTS[number]} */ part) =>
    Number.isInteger(body[part]) && body[part] >= 0 && body[part] <= scene.limits[part];
  if (!PARTS.every(isAllowed) || !(hold || rolls)) return "movedOn";
  const old = record.strategies.find((each) => isOwn(each, source));
  if (!old && groupsOf(record.strategies).length >= scene.limits.strategies) return "noRoom";
  const name = typed(body.name);
  const asked = name && name !== old?.name ? name : undefined;
  const strategy = { ...old, ...source, hold, rolls, behind, asked };
  return changeStrategies(record, { type: "strategies", do: "save", strategy });
}

/** It tells a pupil of nobody else. @param {ClassRecord} record @param {string} device @param {Scene} shown */
export function viewFor(record, device, shown) {
  const { heard = 0, said, pupil: id, hasLeft } = record.devices[device] ?? {};
  const pupil = pupilAt(record, device);
  if (!pupil) {
    const wasIn = record.pupils.some((each) => each.id === id);
    const why = said ?? (id && !wasIn && !hasLeft ? "removed" : undefined);
    return { heard, said: why, isOpen: wasIn || Boolean(record.door?.isOpen) };
  }
  /** @type {Scene} */
  const scene = pupil.isAbsent ? { type: "idle" } : shown;
  const [source, step] = [{ pupil: pupil.id, device }, "step" in scene ? scene.step : ""];
  const entry =
    scene.type === "strategy" ? record.strategies.find((each) => isOwn(each, source)) : undefined;
  return {
    heard,
    said: pupil.isAbsent ? /** @type {const} */ ("away") : said,
    pupil: { id: pupil.id, name: pupil.asked ?? pupil.name, number: pupil.number },
    isUnchecked: Boolean(pupil.asked),
    scene,
    vote: record.votes.find((vote) => isOwn(vote, source, step))?.option,
    trials: record.trials.filter((trial) => isOwn(trial, source, step)).length,
    entry: entry && {
      name: entry.asked ?? entry.name,
      hold: entry.hold,
      rolls: entry.rolls,
      behind: entry.behind,
    },
    game: scene.type === "game" && record.game ? gameFor(record, record.game, pupil.id) : undefined,
  };
}

/** @param {ClassRecord} record @param {import("./game.js").ClassGame} game @param {number} pupil */
function gameFor({ pupils }, game, pupil) {
  const rounds = playOut(game);
  const [round, total] = [rounds[rounds.length - 1], totalOf(rounds, pupil)];
  return {
    began: game.began,
    round: rounds.length - 1,
    rounds: game.rounds,
    faces: round.faces,
    scrap: scrapOf(round),
    isOver: round.isOver,
    banked: round.banked.get(pupil) ?? null,
    total,
    place: isFinished(game)
      ? 1 + playing(pupils).filter(({ id }) => totalOf(rounds, id) > total).length
      : undefined,
  };
}
