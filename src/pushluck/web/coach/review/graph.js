/** The winning chance, move by move. It is also a slider: tap it, drag it, or use the arrow keys. */

import { axes, label, line } from "../../charts/axes.js";
import { chart } from "../../charts/frame.js";
import { range, setProps, svg } from "../../lib/dom.js";
import { text as coach, percent } from "../../text/coach.js";
import { text } from "../../text/coach-review.js";
import { gradeOf, whatHappened } from "./comment.js";
import { isFlagged } from "./replay.js";

/** @import { Replay } from "./replay.js" */

/** @type {Record<string, number>} */
const FLAG_SIZES = { inaccuracy: 0.2, mistake: 0.28, blunder: 0.38 };

/** @param {Replay} replay */
export function createGraph(replay) {
  const { moves, side } = replay.review;
  const title = text.chanceOf(replay.players[side]);
  const picture = chart(title);
  const area = /** @type {HTMLElement} */ (picture.element.querySelector(".chart-area"));
  const chances = range(0, replay.last).map((at) => replay.chanceAt(at));
  const rows = chances.map((chance, at) => {
    const moment = moves[at - 1];
    return [whatHappened(replay, moment), percent(chance), moment ? gradeOf(moment) : ""];
  });
  let edges = { left: 0, right: 1 };

  /** @param {PointerEvent | MouseEvent} event */
  function point({ clientX }) {
    const across = clientX - area.getBoundingClientRect().left - edges.left;
    replay.goTo((across / (edges.right - edges.left)) * replay.last);
  }

  setProps(area, {
    role: "slider",
    tabindex: 0,
    "aria-label": title,
    "aria-valuemin": 0,
    "aria-valuemax": replay.last,
    onclick: point,
    onpointermove: (/** @type {PointerEvent} */ event) =>
      event.buttons && Math.abs(event.movementX) > Math.abs(event.movementY) && point(event),
  });
  replay.addEventListener("step", () => {
    setProps(area, { "aria-valuenow": replay.at, "aria-valuetext": rows[replay.at].join(", ") });
    picture.show({
      summary: text.graphSummary(replay.last, chances[0], chances[replay.last]),
      table: { head: text.columns, rows },
      draw: (size) => {
        const { box, shapes } = drawChances(size, replay, chances);
        edges = box;
        return shapes;
      },
    });
  });
  return picture.element;
}

/** @param {import("../../charts/frame.js").Size} size @param {Replay} replay @param {number[]} chances */
function drawChances(size, replay, chances) {
  const { moves, side, luckiest } = replay.review;
  const across = { min: 0, max: Math.max(1, replay.last), ticks: [] };
  const format = (/** @type {number} */ chance) => percent(chance, 0);
  const up = { min: 0, max: 1, ticks: [0, 0.5, 1], format };
  const { x, y, box, marks } = axes({ ...size, height: size.height + size.em }, across, up);
  const points = chances.map((chance, at) => `${x(at)},${y(chance)}`).join(" ");
  /** @param {number} edge */
  const filledTo = (edge) => `${x(0)},${edge} ${points} ${x(replay.last)},${edge}`;
  /** @param {number} at @param {unknown} look @param {number} radius */
  const dot = (at, look, radius) =>
    svg("circle", { class: look, cx: x(at), cy: y(chances[at]), r: radius * size.em });
  const flags = moves
    .filter(isFlagged)
    .sort((one, other) => one.loss - other.loss)
    .map(({ number, seat, grade }) =>
      dot(number, ["flag", grade, seat !== side && "theirs"], FLAG_SIZES[grade ?? ""]),
    );
  const stars = luckiest.flatMap((at, seat) => {
    if (at === null) return [];
    const look = `star ${seat === side ? "" : "unlucky"}`;
    return label(look, x(at), y(chances[at]) + 0.5 * size.em, coach.marks.luck);
  });
  const shapes = [
    svg("polygon", { class: `chance-fill mine seat-${side}`, points: filledTo(box.bottom) }),
    svg("polygon", { class: `chance-fill seat-${1 - side}`, points: filledTo(box.top) }),
    ...marks,
    svg("polyline", { class: `chance-line seat-${side}`, points }),
    line("cursor", x(replay.at), box.top, x(replay.at), box.bottom),
    ...flags,
    ...stars,
    dot(replay.at, "cursor", 0.55),
  ];
  return { box, shapes };
}
