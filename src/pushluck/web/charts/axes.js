/** Axes, and the scales that place a value between them. */

import { range, svg } from "../lib/dom.js";
import { figure } from "../lib/format.js";
import { said } from "../lib/words.js";

/**
 * @typedef {object} Axis
 * @property {number} min
 * @property {number} max
 * @property {string} [label]
 * @property {number[]} [ticks] Round numbers that fit, if left out.
 * @property {(value: number) => string} [format]
 * @property {boolean} [log] Gives each power of ten the same room.
 */

/**
 * @param {import("./frame.js").Size} size
 * @param {Axis} across
 * @param {Axis | null} up Null for a chart with one axis.
 * @param {number} [inset] Room to leave before it, in pixels.
 */
export function axes({ width, height, em }, across, up, inset = 0) {
  const top = em * (up?.label ? 2 : 0.7);
  const bottom = height - em * (across.label ? 2.9 : 1.6);
  const levels = up ? ticksOf(up, (bottom - top) / (2.6 * em)) : [];
  const longest = Math.max(1, ...levels.map(({ words }) => words.length));
  const box = { left: inset + em * (0.7 * longest + 0.6), right: width - 1.4 * em, top, bottom };
  const x = scale(across, box.left, box.right);
  const y = scale(up ?? { min: 0, max: 1 }, bottom, top);

  const marks = [
    ...levels.flatMap(({ value, words }) => [
      line("chart-grid", box.left, y(value), box.right, y(value)),
      label("soft end", box.left - 0.4 * em, y(value) + 0.35 * em, words),
    ]),
    ...ticksOf(across, (box.right - box.left) / (3.6 * em)).flatMap(({ value, words }) => [
      line("chart-axis", x(value), bottom, x(value), bottom + 0.25 * em),
      label("soft", x(value), bottom + 1.25 * em, words),
    ]),
    line("chart-axis", box.left, bottom, box.right, bottom),
    label("soft", (box.left + box.right) / 2, height - 0.35 * em, across.label ?? ""),
    label("soft start", 0, em, up?.label ?? ""),
  ];
  return { x, y, box, marks };
}

/** @param {string} look @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 */
export function line(look, x1, y1, x2, y2) {
  return svg("line", { class: look, x1, y1, x2, y2 });
}

/** @param {string} look @param {number} x @param {number} y @param {string} words */
export function label(look, x, y, words) {
  return svg("text", { class: look, x, y }, said(words));
}

/** @param {Axis} axis @param {number} from @param {number} to */
function scale({ min, max, log }, from, to) {
  const stretch = log ? Math.log10 : Number;
  const length = stretch(max) - stretch(min);
  /** @param {number} value */
  return (value) => from + ((stretch(value) - stretch(min)) / length) * (to - from);
}

/** @param {Axis} axis @param {number} room How many gaps between ticks fit. */
function ticksOf({ min, max, ticks, log, format = figure }, room) {
  const gaps = Math.max(2, room);
  const values = ticks ?? (log ? powersOfTen(max, gaps) : roundNumbers(min, max, gaps));
  return values.map((value) => ({ value, words: format(value) }));
}

/** @param {number} max @param {number} gaps */
function powersOfTen(max, gaps) {
  const powers = Math.floor(Math.log10(max));
  const stride = Math.ceil(powers / gaps);
  return range(0, Math.floor(powers / stride)).map((step) => 10 ** (step * stride));
}

/** @param {number} min @param {number} max @param {number} gaps */
function roundNumbers(min, max, gaps) {
  const least = (max - min) / gaps;
  const unit = 10 ** Math.floor(Math.log10(least));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= least) ?? 10);
  const hair = 1e-9;
  return range(Math.ceil(min / step - hair), Math.floor(max / step + hair)).map((n) => n * step);
}
