/** The shapes that the coach's routes send. docs/programmers/http-api.md says what each key means. */

/** @import { GameEvent, Summary, Turn } from "../lib/types.js" */

/**
 * @typedef {{move: string, chance: number, loss: number, grade: string, costly: boolean}} Option
 * @typedef {{moves: Option[], sentence: string, notes: string[]}} Hint
 * @typedef {{seq: number, seat: number, chance: number, hint: Hint | null}} Advice
 * @typedef {{done: number, total: number, ahead: number}} Solving
 *
 * @typedef {object} Moment
 * @property {number} number
 * @property {number | null} seat
 * @property {string} line
 * @property {string} move
 * @property {number} chance
 * @property {number} luck
 * @property {number} loss
 * @property {string | null} grade
 * @property {boolean} unjudged
 * @property {number[] | null} hand
 * @property {Hint | null} hint
 * @property {GameEvent} event
 * @property {any} view
 *
 * @typedef {object} Review
 * @property {Summary & {head_start: number[]}} room
 * @property {number} start
 * @property {number} luck
 * @property {number[]} mistakes
 * @property {number} end
 * @property {{start: number, luck: number, own: number, others: number, end: number}} split
 * @property {boolean} covered
 * @property {string} verdict
 * @property {string[]} caveats
 * @property {number[][]} try_again
 * @property {(number | null)[]} luckiest
 * @property {number} side
 * @property {string} headers
 * @property {any} view
 * @property {Turn[]} sheet
 * @property {Moment[]} moves
 *
 * @typedef {{name: string, sentence: string, loss: number, times: number}} Habit
 * @typedef {{given_up: number, judged: number, unjudged: number, habits: Habit[]}} PlayerHabits
 */

export {};
