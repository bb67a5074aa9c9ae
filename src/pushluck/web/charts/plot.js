/** Bars, dots and lines on one pair of axes: measured results, with exact values as a line. */

import { svg } from "../lib/dom.js";
import { axes, label, line } from "./axes.js";

/**
 * @typedef {[x: number, y: number]} Point
 *
 * @typedef {object} Plot
 * @property {import("./axes.js").Axis} across
 * @property {import("./axes.js").Axis} up
 * @property {Point[]} [bars] One unit apart.
 * @property {Point[]} [dots]
 * @property {Point[]} [trace] A line through what was tried.
 * @property {Point[]} [exact]
 * @property {number} [guide] Where a dashed upright stands.
 * @property {{at: Point, words: string, look?: string}[]} [notes] Each is written above its point.
 */

/** @param {import("./frame.js").Size} size @param {Plot} plot */
export function drawPlot(size, { across, up, guide, ...series }) {
  const { bars = [], dots = [], trace = [], exact = [], notes = [] } = series;
  const { x, y, box, marks } = axes(size, across, up);
  const barWidth = Math.min(0.7 * (x(across.min + 1) - x(across.min)), 7 * size.em);
  const radius = Math.min(0.25 * size.em, size.width / 120);

  /** @param {Point} point */
  function bar([place, value]) {
    const [top, bottom] = [y(Math.max(0, value)), y(Math.min(0, value))];
    const shape = { x: x(place) - barWidth / 2, y: top, width: barWidth, height: bottom - top };
    return svg("rect", { class: "chart-bar", rx: 3, ...shape });
  }

  /** @param {string} look @param {Point[]} points */
  function path(look, points) {
    const corners = points.map(([place, value]) => `${x(place)},${y(value)}`);
    return svg("polyline", { class: ["chart-line", look], points: corners.join(" ") });
  }

  return [
    ...marks,
    ...(up.min < 0 && bars.length ? [line("chart-axis", box.left, y(0), box.right, y(0))] : []),
    ...(guide ? [line("chart-line dashed", x(guide), box.top, x(guide), box.bottom)] : []),
    ...bars.map(bar),
    path("exact", exact),
    path("", trace),
    ...dots.map(([place, value]) =>
      svg("circle", { class: "chart-dot", cx: x(place), cy: y(value), r: radius }),
    ),
    ...notes.map(({ at, words, look = "" }) =>
      label(`strong ${look}`, x(at[0]), y(at[1]) - 0.6 * size.em, words),
    ),
  ];
}

/** @param {number} x @param {number} y @returns {Point} */
export function point(x, y) {
  return [x, y];
}
