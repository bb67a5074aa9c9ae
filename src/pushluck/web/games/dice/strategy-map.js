/** The strategy map: where to roll and where to stop, by my score and my scrap. */

import { axes, label, line } from "../../charts/axes.js";
import { chart } from "../../charts/frame.js";
import { slider } from "../../charts/slider.js";
import { host } from "../../host.js";
import { choices, failure } from "../../lib/controls.js";
import { h, svg } from "../../lib/dom.js";
import { redraw } from "../../lib/draw.js";
import { series } from "../../lib/format.js";
import { t } from "../../lib/words.js";

/** @import { MapStretch, StrategyMap } from "../../payloads.js" */
/**
 * @typedef {{seat: number, mine: number, theirs: number, scrap?: number}} Place
 */

export const MAP_STYLES = "games/dice/strategy-map.css";
export const SEATS = { 0: t("First"), 1: t("Second") };
const SCRAP_SHOWN = 130;

/**
 * The map of the published rules, as two views to lay out.
 * @param {Place} start A `scrap` is marked with a dot.
 * @param {AbortSignal} signal Ends the waiting when the visitor leaves.
 * @param {(theirs: number) => void} [onMove]
 */
export function strategyMap(start, signal, onMove) {
  const place = { ...start };
  /** @type {StrategyMap | null} */
  let map = null;
  let isLoading = false;
  /** @type {unknown} */
  let trouble = null;
  const isCurrent = () => map?.seat === place.seat && map.theirs === place.theirs;

  /** @param {Partial<Place>} changes */
  function moveTo(changes) {
    Object.assign(place, changes);
    keepOnMap();
    onMove?.(place.theirs);
    if (!isLoading) load();
  }

  function keepOnMap() {
    place.theirs = Math.min(place.theirs, map?.highest[place.seat] ?? Infinity);
    place.mine = Math.min(place.mine, map ? map.stretches.length - 1 : Infinity);
    redraw();
  }

  // One request at a time, so that a dragged slider skips the maps that it has already passed.
  async function load() {
    [isLoading, trouble] = [true, null];
    try {
      while (!isCurrent()) {
        const { seat, theirs } = place;
        map = await host.call("strategy_map", { seat, theirs }, { signal });
        keepOnMap();
      }
    } catch (error) {
      trouble = error;
      redraw();
    }
    isLoading = false;
  }

  function controls() {
    const { seat, mine, theirs } = place;
    return h(
      "div",
      { class: "map-controls stack tight" },
      choices(t("I go"), SEATS, String(seat), (chosen) => moveTo({ seat: Number(chosen) })),
      slider(t("Their score"), { max: map?.highest[seat] ?? theirs, value: theirs }, (score) =>
        moveTo({ theirs: score }),
      ),
      slider(t("My score"), { max: map ? map.stretches.length - 1 : mine, value: mine }, (score) =>
        moveTo({ mine: score }),
      ),
    );
  }

  function figure() {
    const drawing = map && drawingOf(map, place);
    const content = trouble
      ? () => failure(trouble, () => moveTo({}))
      : (drawing ?? t("Working it out. The first time takes a few seconds."));
    const verdict = h(
      "p",
      { class: "map-verdict", role: "status" },
      isCurrent() && drawing?.summary,
    );
    return h("div", { class: "strategy-map column" }, chart(t("Roll or stop?"), content), verdict);
  }

  load();
  return { controls, figure, moveTo };
}

/** @param {StrategyMap} map @param {Place} place @returns {import("../../charts/frame.js").Drawing} */
function drawingOf({ seat, theirs, stretches }, place) {
  const advice = stretches.map((each) => series(each.map(stretchWords)));
  const blanks = { mine: place.mine, theirs, advice: advice[place.mine] };
  return {
    summary: seat
      ? t("Going second, on {mine} against {theirs}: {advice}.", blanks)
      : t("Going first, on {mine} against {theirs}: {advice}.", blanks),
    table: {
      head: [t("My score"), t("Best move, by the points on my scrap")],
      rows: [...advice.entries()],
    },
    draw: (size) => drawMap(size, stretches, place),
  };
}

/** @param {import("../../charts/frame.js").Size} size @param {MapStretch[][]} columns @param {Place} place */
function drawMap(size, columns, { mine, scrap }) {
  const lastStops = columns.map((stretches) => stretches[stretches.length - 1].low);
  const top = Math.max(SCRAP_SHOWN, ...lastStops.map((low) => low + 10), scrap ?? 0);
  const { x, y, box, marks } = axes(
    size,
    { min: 0, max: columns.length, label: t("My score") },
    { min: 0, max: top, label: t("Points on my scrap") },
  );
  const rolling = columns.flatMap((stretches, score) =>
    stretches
      .filter(({ move }) => move === "roll")
      .map(
        ({ low, high }) =>
          `M${x(score)} ${y(low)}V${y((high ?? top) + 1)}H${x(score + 1)}V${y(low)}z`,
      ),
  );
  const whole = `M${box.left} ${box.top}H${box.right}V${box.bottom}H${box.left}z`;
  const here = x(mine + 0.5);
  const dot = { class: "map-dot", cx: here, cy: y((scrap ?? 0) + 0.5), r: 0.45 * size.em };
  return [
    svg("path", { class: "map-stop", d: whole }),
    svg("path", { class: "map-roll", d: rolling.join("") }),
    ...marks,
    label("chart-word on-roll", x(columns.length * 0.2), y(top * 0.07), t("Roll")),
    label("chart-word", x(columns.length * 0.8), y(top * 0.8), t("Stop")),
    line("map-line", here, box.top, here, box.bottom),
    ...(scrap === undefined ? [] : [svg("circle", dot)]),
  ];
}

/** @param {MapStretch} stretch */
function stretchWords({ move, low, high }) {
  const rolls = move === "roll";
  if (high === null) return rolls ? t("roll from {low}", { low }) : t("stop from {low}", { low });
  if (low === 0) return rolls ? t("roll up to {high}", { high }) : t("stop up to {high}", { high });
  if (low === high) return rolls ? t("roll on {low}", { low }) : t("stop on {low}", { low });
  return rolls
    ? t("roll from {low} to {high}", { low, high })
    : t("stop from {low} to {high}", { low, high });
}
