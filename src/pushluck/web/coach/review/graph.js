/** The winning chance, move by move. It is also a slider: tap it, drag it, or use the arrow keys. */

import { axes, line } from "../../charts/axes.js";
import { chart } from "../../charts/frame.js";
import { range, svg } from "../../lib/dom.js";
import { redraw } from "../../lib/draw.js";
import { percent } from "../../lib/format.js";
import { t, tn } from "../../lib/words.js";
import { gradeOf, whatHappened } from "./comment.js";

/** @import { Replay } from "./replay.js" */

/** @param {Replay} replay */
export function graph(replay) {
  const { moves, side } = replay.review;
  const title = replay.players[side].you
    ? t("Your winning chance")
    : t("{who}’s winning chance", { who: replay.players[side] });
  const chances = range(0, replay.last).map((at) => replay.chanceAt(at));
  const rows = chances.map((chance, at) => {
    const moment = moves[at - 1];
    return [whatHappened(replay, moment), percent(chance), moment ? gradeOf(moment) : ""];
  });

  /** @param {MouseEvent} event */
  function point({ clientX, currentTarget }) {
    const area = /** @type {Element} */ (currentTarget);
    const { x, width } = /** @type {SVGSVGElement} */ (area.querySelector(".graph"));
    const across = clientX - area.getBoundingClientRect().left - x.baseVal.value;
    replay.goTo((across / width.baseVal.value) * replay.last);
  }

  /** @param {PointerEvent} event */
  function drag(event) {
    if (!event.buttons || Math.abs(event.movementX) <= Math.abs(event.movementY)) return;
    point(event);
    redraw();
  }

  /** @type {import("../../charts/frame.js").Drawing} */
  const drawing = {
    summary: tn(
      "From {start} to {end} in {count} move.",
      "From {start} to {end} in {count} moves.",
      replay.last,
      { start: percent(chances[0], 0), end: percent(chances[replay.last], 0) },
    ),
    table: { head: [t("Move"), t("Chance"), t("Grade")], rows },
    draw: (size) => drawChances(size, replay),
  };
  return chart(title, drawing, {
    role: "slider",
    tabindex: 0,
    "aria-label": title,
    "aria-valuemin": 0,
    "aria-valuemax": replay.last,
    "aria-valuenow": replay.at,
    "aria-valuetext": rows[replay.at].join(", "),
    onclick: point,
    onpointermove: drag,
  });
}

/** @param {import("../../charts/frame.js").Size} size @param {Replay} replay */
function drawChances(size, replay) {
  const { curve, marks: dots } = replay.review.graph;
  const across = { min: 0, max: Math.max(1, replay.last), ticks: [] };
  const format = (/** @type {number} */ chance) => percent(chance, 0);
  const up = { min: 0, max: 1, ticks: [0, 0.5, 1], format };
  const { x, y, box, marks } = axes({ ...size, height: size.height + size.em }, across, up);
  const { left, top, right, bottom } = box;
  const frame = { x: left, y: top, width: right - left, height: bottom - top };
  const stretched = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };
  const [cx, cy] = [x(replay.at), y(replay.chanceAt(replay.at))];
  return [
    ...marks,
    line("cursor", cx, top, cx, bottom),
    svg("svg", { class: "graph", ...frame }, svg("svg", stretched, drawn(curve)), drawn(dots)),
    svg("circle", { class: "cursor", cx, cy, r: 0.55 * size.em }),
  ];
}

/** The same shapes as in the saved report. @param {import("../../payloads.js").Shape[]} shapes */
function drawn(shapes) {
  return shapes.map(({ tag, attributes, text }) => svg(tag, attributes, text));
}
