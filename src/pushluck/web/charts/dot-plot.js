/** One dot for each score, piled up where scores are close. */

import { svg } from "../lib/dom.js";
import { axes, label, line } from "./axes.js";

/**
 * @param {import("./frame.js").Size} size
 * @param {string} axisLabel
 * @param {number[]} scores
 * @param {{score: number, words: string, look: string}[]} benchmarks Each is an upright line.
 */
export function drawDotPlot(size, axisLabel, scores, benchmarks) {
  const { em } = size;
  const max = 1.05 * Math.max(10, ...scores, ...benchmarks.map(({ score }) => score));
  const { x, box, marks } = axes(size, { min: 0, max, label: axisLabel }, null);
  const across = Math.min(size.width / 22, (10 * em) / Math.sqrt(scores.length), 1.8 * em);

  // A dot stands at its true score, on the lowest level where it touches no other.
  /** @type {number[]} */
  const lastOnLevel = [];
  const places = scores
    .toSorted((one, other) => one - other)
    .map((score) => {
      const free = lastOnLevel.findIndex((last) => x(score) - last >= across);
      const level = free < 0 ? lastOnLevel.length : free;
      lastOnLevel[level] = x(score);
      return { cx: x(score), level };
    });
  const room = box.bottom - box.top - (1.5 * benchmarks.length + 1) * em;
  const rise = Math.min(across, room / lastOnLevel.length);
  const dots = places.map(({ cx, level }) => {
    const cy = box.bottom - 0.6 * across - level * rise;
    return svg("circle", { class: "chart-dot piled", cx, cy, r: 0.48 * across });
  });

  const uprights = benchmarks.map(({ score, look }, index) =>
    line(`chart-line ${look}`, x(score), box.top + 1.5 * index * em, x(score), box.bottom),
  );
  const labels = benchmarks.map(({ score, words }, index) => {
    const y = box.top + (1.5 * index + 0.8) * em;
    return score > max / 2
      ? label("strong end", x(score) - 0.4 * em, y, words)
      : label("strong start", x(score) + 0.4 * em, y, words);
  });
  return [...marks, ...uprights, ...dots, ...labels];
}
