/**
 * What a pupil's message does to the class, and what each device is to show. A device sends one
 * numbered message until it is told that it was heard, so each counts once. Every function is pure.
 */

import { said as inWords } from "../../lib/words.js";
import { text as classText } from "../../text/learn-class.js";
import { text as groups } from "../../text/learn-strategies.js";
import { isFinished, playOut, scrapOf, stamped, totalOf, whole } from "../class/game.js";
import { MOST_PUPILS } from "../class/list.js";
import { linked, pupilMeant, withPupil, withPupilRenamed } from "../class/pupils.js";
import { sameName, tidy, toldApart } from "../names.js";
import { PARTS } from "../strategies/strategy.js";
import { isTrial, MOST_TRIALS } from "./throws.js";

/** @import { Figures } from "../../payloads.js" */
/** @import { SchoolClass } from "../classes.js" */
/**
 * @typedef {object} Device
 * @property {number} heard The number of its latest message.
 * @property {string} [pupil]
 * @property {string} [asked] The name that was typed on it, until the teacher has seen that.
 * @property {keyof typeof import("../../text/learn-devices.js").text.said} [said] Of that message.
 *
 * @typedef {{votes: Record<string, number>, trials: Record<string, number[][]>}} Answers By device.
 *
 * What the projector is on.
 * @typedef {{type: "idle" | "game"} | {type: "predict", step: string, question: string, options: string[]}
 *   | {type: "throw", step: string, dice: import("./throws.js").Dice}
 *   | {type: "strategy", limits: Figures["trials"], isOpen: boolean}} Scene
 *
 * @typedef {{scene: Scene, figures: Figures, here: Set<string>}} Setting
 * @typedef {ReturnType<typeof viewFor>} View
 */

const LONGEST_TYPED = 30;
const MOST_UNNAMED_DEVICES = 100;

/**
 * The parts of the class that change. Nothing in a message is trusted.
 * @param {SchoolClass} group @param {string} id @param {any} message @param {Setting} setting
 * @returns {Partial<SchoolClass>}
 */
export function hear(group, id, message, setting) {
  if (!Number.isSafeInteger(message?.number) || message.number <= (group.devices[id]?.heard ?? 0))
    return {};
  const { said, devices = group.devices, ...changes } = answer(group, id, message, setting);
  const own = { ...devices[id], heard: message.number, said };
  const strays = Object.keys(devices).filter((each) => !devices[each].pupil && each !== id);
  const dropped = strays.slice(0, -MOST_UNNAMED_DEVICES);
  const kept = Object.entries(devices).filter(([each]) => !dropped.includes(each));
  return { ...changes, devices: { ...Object.fromEntries(kept), [id]: own } };
}

/** @typedef {Partial<SchoolClass> & Pick<Device, "said">} Answer */

/** @param {SchoolClass} group @param {string} id @param {any} message @param {Setting} setting @returns {Answer} */
function answer(group, id, message, setting) {
  const pupil = pupilAt(group, id);
  if (message.type === "join")
    return pupil < 0 ? join(group, id, typed(message.name), setting) : {};
  if (pupil < 0) return { said: "removed" };
  if (message.type === "bank") return bank(group, pupil, message, setting.figures);
  if (message.type === "strategy") return handIn(group, id, message, setting.scene);
  const { scene } = setting;
  if (!("step" in scene) || scene.step !== message.step) return { said: "movedOn" };
  const { votes = {}, trials = {} } = group.answers[scene.step] ?? {};
  /** @param {Partial<Answers>} changes */
  const keep = (changes) => ({
    answers: { ...group.answers, [scene.step]: { votes, trials, ...changes } },
  });
  const own = trials[id] ?? [];
  if (message.type === "vote" && [0, 1, 2, 3].includes(message.option))
    return keep({ votes: { ...votes, [id]: message.option } });
  if (scene.type === "throw" && own.length < MOST_TRIALS && isTrial(scene.dice, message.throws))
    return keep({ trials: { ...trials, [id]: [...own, message.throws] } });
  return { said: "movedOn" };
}

/** -1 for a device that is nobody's. @param {SchoolClass} group @param {string} id */
function pupilAt({ pupils, devices }, id) {
  return pupils.indexOf(devices[id]?.pupil ?? "");
}

/** @param {unknown} name */
function typed(name) {
  return [...tidy(typeof name === "string" ? name : "")].slice(0, LONGEST_TYPED).join("");
}

/**
 * A name on the teacher's list is that pupil, who may be at another device than last time. Any
 * other plays under a number until the teacher has seen it.
 * @param {SchoolClass} group @param {string} id @param {string} name @param {Setting} setting
 * @returns {Answer}
 */
function join(group, id, name, { here }) {
  if (!group.door?.isOpen) return { said: "closed" };
  const all = Object.entries(group.devices);
  const [, waiting] = all.find(([, { asked }]) => asked && sameName(asked, name)) ?? [];
  const meant =
    pupilMeant(group.pupils, name) ?? group.pupils.find((each) => each === waiting?.pupil);
  const [, old] = all.find(([, { pupil }]) => pupil === meant) ?? [];
  const isInUse = all.some(([each, { pupil }]) => pupil === meant && here.has(each));
  if (meant && !isInUse) {
    const devices = linked(group.devices, meant, {
      pupil: undefined,
      asked: undefined,
      said: "moved",
    });
    return { devices: { ...devices, [id]: { heard: 0, pupil: meant, asked: old?.asked } } };
  }
  if (group.pupils.length >= MOST_PUPILS) return { said: "full" };
  const added = withPupil(group, unusedName(group.pupils, classText.numbered));
  const device = { heard: 0, pupil: added.pupils.at(-1), asked: name || undefined };
  return { ...added, devices: { ...group.devices, [id]: device } };
}

/** @param {string[]} taken @param {(number: number) => string} numbered */
export function unusedName(taken, numbered) {
  let number = taken.length + 1;
  while (taken.some((name) => sameName(name, numbered(number)))) number += 1;
  return numbered(number);
}

/**
 * A tap names the game, the round and the scrap that were on show, so it counts however late it is.
 * @param {SchoolClass} group @param {number} pupil @param {any} tap @param {Figures} figures
 * @returns {Answer}
 */
function bank({ game }, pupil, { began, round, scrap }, { outcomes }) {
  if (!game || (game.began ?? 0) !== began || !Number.isInteger(round)) return { said: "rollGone" };
  const [shown, all] = [game, whole(game)].map((each) => playOut(each, outcomes)[round]);
  if (!all?.scraps.includes(scrap)) return { said: "rollGone" };
  const isShown = shown?.scraps.includes(scrap);
  const banked = (isShown ? shown : all).banked[pupil];
  if (banked !== null) return banked === scrap ? {} : { said: "seated" };
  const event = stamped(game, { pupil, round, banked: scrap });
  const { events, ahead = [] } = game;
  return {
    game: isShown ? { ...game, events: [...events, event] } : { ...game, ahead: [...ahead, event] },
  };
}

/** A device has one entry, which a later one replaces.
 * @param {SchoolClass} group @param {string} id @param {any} message @param {Scene} scene @returns {Answer} */
function handIn({ strategies }, id, message, scene) {
  if (scene.type !== "strategy" || !scene.isOpen) return { said: "movedOn" };
  const [hold, rolls, behind] = PARTS.map((part) => message[part]);
  const isAllowed = (/** @type {typeof PARTS[number]} */ part) =>
    Number.isInteger(message[part]) && message[part] >= 0 && message[part] <= scene.limits[part];
  if (!PARTS.every(isAllowed) || !(hold || rolls)) return { said: "movedOn" };
  const old = strategies.find(({ from }) => from === id);
  if (!old && strategies.length >= scene.limits.strategies) return { said: "noRoom" };
  const name =
    old?.name ??
    unusedName(
      strategies.map((each) => each.name),
      groups.group,
    );
  const wanted = typed(message.name);
  const made = {
    name,
    hold,
    rolls,
    behind,
    from: id,
    asked: wanted && wanted !== name ? wanted : undefined,
  };
  const others = old
    ? strategies.map((each) => (each === old ? made : each))
    : [...strategies, made];
  return { strategies: others, said: "handedIn" };
}

/** What was typed on devices, with the name that stands for it meanwhile. @param {SchoolClass} group */
export function unseenNames({ pupils, devices, strategies }) {
  const typedIn = [
    ...Object.values(devices)
      .filter(({ pupil = "" }) => pupils.includes(pupil))
      .map(({ pupil = "", asked = "" }) => ({ name: pupil, asked, isGroup: false })),
    ...strategies.map(({ name, asked = "" }) => ({ name, asked, isGroup: true })),
  ];
  return typedIn.filter(({ asked }) => asked);
}

/** @param {SchoolClass} group @param {ReturnType<typeof unseenNames>[number]} unseen @param {boolean} isUsed */
export function withNameUsed(group, { name, asked, isGroup }, isUsed) {
  const wanted = isUsed ? asked : name;
  if (!isGroup) return withPupilRenamed(group, name, wanted);
  const others = group.strategies.map((each) => each.name).filter((each) => each !== name);
  const seen = { name: toldApart([...others, wanted]).at(-1) ?? name, asked: undefined };
  const strategies = group.strategies.map((each) =>
    each.name === name ? { ...each, ...seen } : each,
  );
  return { strategies };
}

/** It tells a pupil of nobody else. @param {SchoolClass} group @param {string} id @param {Setting} setting */
export function viewFor(group, id, { scene, figures }) {
  const { heard = 0, said, asked } = group.devices[id] ?? {};
  const pupil = pupilAt(group, id);
  if (pupil < 0) return { heard, said, isOpen: Boolean(group.door?.isOpen) };
  const answers = "step" in scene ? group.answers[scene.step] : undefined;
  const entry =
    scene.type === "strategy" ? group.strategies.find(({ from }) => from === id) : undefined;
  return {
    heard,
    said,
    name: inWords({ name: asked ?? group.pupils[pupil] }),
    scene,
    vote: answers?.votes[id],
    trials: answers?.trials[id]?.length ?? 0,
    entry: entry && { ...entry, name: entry.asked ?? entry.name },
    game: scene.type === "game" && group.game ? gameFor(group.game, pupil, figures) : undefined,
  };
}

/** @param {import("../class/game.js").ClassGame} game @param {number} pupil @param {Figures} figures */
function gameFor(game, pupil, { outcomes }) {
  const rounds = playOut(game, outcomes);
  const [round, total] = [rounds[rounds.length - 1], totalOf(rounds, pupil)];
  const ahead = game.names.filter((_, other) => totalOf(rounds, other) > total);
  return {
    began: game.began ?? 0,
    round: rounds.length - 1,
    rounds: game.rounds,
    faces: round.rolls.at(-1)?.faces,
    scrap: scrapOf(round),
    isOver: round.isOver,
    banked: round.banked[pupil],
    total,
    place: isFinished(game) ? ahead.length + 1 : undefined,
  };
}
