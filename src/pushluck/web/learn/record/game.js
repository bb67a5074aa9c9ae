/**
 * The class game: its moves, and each pupil's taps. Going back only shows fewer of the moves.
 * A round always runs to its double, even with everyone seated, or no rule could be scored on it.
 */

/** @import { ClassRecord, Source } from "./record.js" */
/** @import { Pupil } from "./pupils.js" */
/**
 * @typedef {{faces: number[]} | {next: true} | {finish: true}} Move
 *
 * What a pupil banked in a round, or null for standing. Of two, the later counts. One that came from
 * no device is the teacher's, who made it with `after` moves on show.
 * @typedef {Source & {round: number, banked: number | null, after?: number}} Tap
 *
 * @typedef {object} ClassGame
 * @property {number} rounds
 * @property {number} began In milliseconds since 1970, or 0 if that is not known.
 * @property {Move[]} moves
 * @property {number} shown How many of them. The rest wait to be played again.
 * @property {Tap[]} taps
 *
 * @typedef {ClassGame & {pupils: Pupil[]}} PastGame
 *
 * @typedef {object} Round
 * @property {number[] | undefined} faces Of its latest roll.
 * @property {number[]} scraps After each safe roll.
 * @property {boolean} isOver
 * @property {Map<number, number>} banked By pupil, for those who have sat down.
 *
 * "go on" throws these `faces`, unless there is a move to play again or the round is over.
 * @typedef {{type: "game"} & ({do: "start", began: number} | {do: "go on" | "enter", faces: number[]}
 *   | {do: "tap", pupil: number} | {do: "fix", pupil: number, round: number, banked: number | null}
 *   | {do: "back" | "undo" | "finish" | "clear"})} GameAction
 */

const MOST_PAST = 30;

/** @param {ClassRecord} record @param {GameAction} action @returns {Partial<ClassRecord>} */
export function playGame({ game, past, pupils, rounds, devices }, action) {
  if (action.do === "start") {
    if (game) return {};
    // By now, whoever joined under a name of their own is a pupil like any other.
    const settled = pupils.map((pupil) => (pupil.name ? { ...pupil, madeFor: undefined } : pupil));
    return {
      game: { rounds, began: action.began, moves: [], shown: 0, taps: [] },
      pupils: settled,
    };
  }
  if (!game) return {};
  if (action.do === "clear") {
    const players = playing(pupils).map(({ id, name, number }) => ({ id, name, number }));
    const kept = isFinished(game) ? [{ ...game, pupils: players }] : [];
    return { game: null, past: [...kept, ...past].slice(0, MOST_PAST) };
  }
  const next = played(game, action);
  const dropped = game.taps.filter((tap) => tap.device && !next.taps.includes(tap));
  /** @type {ClassRecord["devices"]} */
  const told = {};
  for (const { device = "" } of dropped) told[device] = { ...devices[device], said: "rollGone" };
  return { game: next, devices: { ...devices, ...told } };
}

/** @param {ClassGame} game @param {GameAction} action @returns {ClassGame} */
function played(game, action) {
  const { moves, shown, taps } = game;
  const rounds = playOut(game);
  const { isOver } = rounds[rounds.length - 1];
  const isLast = rounds.length === game.rounds;
  if (isFinished(game) && !["undo", "back", "fix"].includes(action.do)) return game;
  switch (action.do) {
    case "go on":
      if (shown < moves.length) return { ...game, shown: shown + 1 };
      return withMove(
        game,
        !isOver ? { faces: action.faces } : isLast ? { finish: true } : { next: true },
      );
    case "enter":
      if (isOver && isLast) return game;
      return withMove(isOver ? withMove(game, { next: true }) : game, { faces: action.faces });
    case "finish":
      return isOver ? withMove(game, { finish: true }) : game;
    case "tap":
      return tapped(game, rounds, action.pupil);
    case "fix": {
      const { pupil, round, banked } = action;
      return { ...game, taps: [...taps, { pupil, round, banked, after: shown }] };
    }
    case "undo": {
      const last = lastOwnAction(game);
      if (last && "pupil" in last) return { ...game, taps: taps.filter((tap) => tap !== last) };
      if (last && "finish" in last) return { ...game, moves: moves.slice(0, -1), shown: shown - 1 };
    }
  }
  return { ...game, shown: Math.max(0, shown - 1) };
}

/** A move that differs from the one played here before leaves the later ones, and their banks, behind.
 * @param {ClassGame} game @param {Move} move @returns {ClassGame} */
function withMove(game, move) {
  const { moves, shown } = game;
  if (JSON.stringify(move) === JSON.stringify(moves[shown])) return { ...game, shown: shown + 1 };
  const rounds = playOut(game);
  const taps = game.taps
    .filter(({ round, banked }) =>
      rounds[round]?.scraps.some((scrap) => (banked ?? scrap) === scrap),
    )
    .map((tap) => (Number(tap.after) > shown ? { ...tap, after: shown } : tap));
  return { ...game, moves: [...moves.slice(0, shown), move], shown: shown + 1, taps };
}

/** @param {ClassGame} game @param {Round[]} rounds @param {number} pupil @returns {ClassGame} */
function tapped(game, rounds, pupil) {
  const round = rounds.length - 1;
  if (!canTap(rounds[round], pupil)) return game;
  const banked = rounds[round].banked.has(pupil) ? null : scrapOf(rounds[round]);
  // Taken straight back, a tap leaves no trace to overrule a bank on a roll that is not on show.
  const last = game.taps.at(-1);
  const isSlip = banked === null && last?.pupil === pupil && last.round === round && !last.device;
  const earlier = { ...game, taps: game.taps.slice(0, -1) };
  if (isSlip && !playOut(earlier)[round].banked.has(pupil)) return earlier;
  return { ...game, taps: [...game.taps, { pupil, round, banked, after: game.shown }] };
}

/** What Undo would take back, which is never what a pupil did. @param {ClassGame} game @returns {Tap | Move | undefined} */
export function lastOwnAction({ moves, shown, taps }) {
  return taps.findLast(({ device, after }) => !device && after === shown) ?? moves[shown - 1];
}

/** The rounds as far as they are on show, or as far as `shown`. @param {ClassGame} game */
export function playOut({ moves, taps, shown: onShow }, shown = onShow) {
  /** @returns {Round} */
  const newRound = () => ({ faces: undefined, scraps: [], isOver: false, banked: new Map() });
  const rounds = [newRound()];
  for (const move of moves.slice(0, shown)) {
    const round = rounds[rounds.length - 1];
    if ("next" in move) rounds.push(newRound());
    if (!("faces" in move)) continue;
    const [one, other] = move.faces;
    [round.faces, round.isOver] = [move.faces, one === other];
    if (!round.isOver) round.scraps.push(scrapOf(round) + one + other);
  }
  for (const { pupil, round, banked } of taps) {
    if (banked !== null && rounds[round]?.scraps.includes(banked))
      rounds[round].banked.set(pupil, banked);
    else rounds[round]?.banked.delete(pupil);
  }
  return rounds;
}

/** @param {Pupil[]} pupils */
export function playing(pupils) {
  return pupils.filter(({ isAbsent }) => !isAbsent);
}

/** @param {ClassGame} game */
export function isFinished({ moves, shown }) {
  return "finish" in (moves[shown - 1] ?? {});
}

/** @param {Round} round */
export function scrapOf({ scraps }) {
  return scraps.at(-1) ?? 0;
}

/** Whether a tap on this pupil's name does anything. @param {Round} round @param {number} pupil */
export function canTap(round, pupil) {
  const scrap = scrapOf(round);
  return !round.isOver && scrap > 0 && (round.banked.get(pupil) ?? scrap) === scrap;
}

/** @param {Round[]} rounds @param {number} pupil */
export function totalOf(rounds, pupil) {
  return rounds.reduce((total, { banked }) => total + (banked.get(pupil) ?? 0), 0);
}

/** Everyone's scores, best first. Level scores share a place. @param {Pupil[]} pupils @param {Round[]} rounds */
export function standings(pupils, rounds) {
  const totals = pupils.map(({ id }) => totalOf(rounds, id));
  const lines = pupils.map((pupil, at) => ({
    pupil,
    points: rounds.map(({ banked }) => banked.get(pupil.id) ?? 0),
    total: totals[at],
    place: 1 + totals.filter((total) => total > totals[at]).length,
  }));
  return lines.sort((one, other) => one.place - other.place);
}

/** What sitting down at `stop` or more would have scored. @param {Round[]} rounds @param {number} stop */
export function ruleScore(rounds, stop) {
  const turns = rounds.map(({ scraps }) => scraps.find((scrap) => scrap >= stop) ?? 0);
  return { stop, score: turns.reduce((total, points) => total + points, 0) };
}

/** The rule that these very rolls suited best. Null if nothing could be banked. @param {Round[]} rounds */
export function luckiestRule(rounds) {
  const rules = rounds.flatMap(({ scraps }) => scraps.map((stop) => ruleScore(rounds, stop)));
  rules.sort((one, other) => other.score - one.score || one.stop - other.stop);
  return rules.at(0) ?? null;
}
