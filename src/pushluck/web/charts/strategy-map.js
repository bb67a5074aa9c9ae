/** The strategy map: where to roll and where to stop, by my score and my scrap. */

import { whenReady } from "../lib/api.js";
import { choices, failure } from "../lib/controls.js";
import { h, svg } from "../lib/dom.js";
import { text as words } from "../text/charts.js";
import { axes, label, line } from "./axes.js";
import { chart } from "./frame.js";
import { slider } from "./slider.js";

/**
 * @typedef {import("../text/charts.js").Stretch} Stretch
 * @typedef {{seat: number, theirs: number, highest: number[], stretches: Stretch[][]}} MapData
 * @typedef {{seat: number, mine: number, theirs: number, scrap?: number}} Spot
 */

const text = words.map;
const SCRAP_SHOWN = 130;

/**
 * The map of the published rules, in two parts to lay out. It needs CHART_STYLES.
 * @param {Spot} start A `scrap` is marked with a dot.
 * @param {AbortSignal} signal Ends the waiting when the visitor leaves.
 */
export function strategyMap(start, signal) {
  const spot = { ...start };
  /** @type {MapData | null} */
  let map = null;
  let isLoading = false;
  const picture = chart(text.title);
  const verdict = h("p", { class: "map-verdict", role: "status" });
  const seats = choices(text.seat, text.seats, String(spot.seat), (seat) =>
    moveTo({ seat: Number(seat) }),
  );
  const theirs = slider(text.theirs, { max: spot.theirs, value: spot.theirs }, (score) =>
    moveTo({ theirs: score }),
  );
  const mine = slider(text.mine, { max: spot.mine, value: spot.mine }, (score) =>
    moveTo({ mine: score }),
  );

  /** @param {Partial<Spot>} changes */
  function moveTo(changes) {
    Object.assign(spot, changes);
    seats.querySelectorAll("input")[spot.seat].checked = true;
    if (map) show(map);
    if (map?.seat !== spot.seat || map.theirs !== spot.theirs) verdict.textContent = "";
    if (!isLoading) load().catch((error) => picture.say(failure(error, () => moveTo({}))));
  }

  // One request at a time, so that a dragged slider skips the maps that it has already passed.
  async function load() {
    isLoading = true;
    try {
      while (map?.seat !== spot.seat || map.theirs !== spot.theirs) {
        const path = `strategy-map?seat=${spot.seat}&theirs=${spot.theirs}`;
        map = /** @type {MapData} */ (await whenReady(path, { signal }));
        show(map);
      }
    } finally {
      isLoading = false;
    }
  }

  /** @param {MapData} shown */
  function show(shown) {
    spot.theirs = Math.min(spot.theirs, shown.highest[spot.seat]);
    spot.mine = Math.min(spot.mine, shown.stretches.length - 1);
    theirs.set(spot.theirs, shown.highest[spot.seat]);
    mine.set(spot.mine, shown.stretches.length - 1);
    const advice = shown.stretches.map(text.advice);
    const summary = text.summary(shown.seat, spot.mine, shown.theirs, advice[spot.mine]);
    verdict.textContent = summary;
    picture.show({
      summary,
      table: { head: [text.mine, text.best], rows: [...advice.entries()] },
      draw: (size) => drawMap(size, shown.stretches, spot),
    });
  }

  picture.say(words.working);
  moveTo({});
  return {
    controls: h("div", { class: "map-controls" }, seats, theirs.element, mine.element),
    figure: h("div", { class: "strategy-map" }, picture.element, verdict),
    spot,
    moveTo,
  };
}

/** @param {import("./frame.js").Size} size @param {Stretch[][]} columns @param {Spot} spot */
function drawMap(size, columns, { mine, scrap }) {
  const lastStops = columns.map((stretches) => stretches[stretches.length - 1].low);
  const top = Math.max(SCRAP_SHOWN, ...lastStops.map((low) => low + 10), scrap ?? 0);
  const { x, y, box, marks } = axes(
    size,
    { min: 0, max: columns.length, label: text.mine },
    { min: 0, max: top, label: text.scrap },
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
    label("map-word on-roll", x(columns.length * 0.2), y(top * 0.07), text.roll),
    label("map-word", x(columns.length * 0.8), y(top * 0.8), text.stop),
    line("map-line", here, box.top, here, box.bottom),
    ...(scrap === undefined ? [] : [svg("circle", dot)]),
  ];
}
