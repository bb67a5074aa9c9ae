/** The scrap at risk, written large. It grows, reddens and is ringed as there is more to lose. */

import { range, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { heatOf, scrapPoints } from "./narration.js";
import { pencil } from "./pieces.js";

/** @import { DicePosition } from "./narration.js" */

/** The heat at which each ring is drawn. */
const RINGS = [0.4, 0.7, 0.95];
const RING = "M62 6C20 2 3 26 4 52s22 45 50 44 43-20 42-47S74 5 42 9";
/** From this heat on, a double tears the sheet. */
const TEARS = 0.6;

/** @param {DicePosition} position */
export function scrapState({ view, rules }) {
  const { turn } = view;
  const points = scrapPoints(view);
  const heat = heatOf(points, rules);
  const isOpen = !turn || turn.points === null;
  const fate = isOpen ? "at-stake" : turn.points ? "kept" : "lost";
  return { points, heat, fate, isTorn: fate === "lost" && heat >= TEARS };
}

/** @param {DicePosition} position @param {boolean} fresh */
export function scrapTotal(position, fresh) {
  const { points, heat, fate } = scrapState(position);
  const rings = RINGS.filter((from) => fate === "at-stake" && heat >= from).map((_, at) =>
    svg("path", { d: RING, vars: { at } }),
  );
  const isLost = fate === "lost" && points > 0;
  const frame = { class: "marks", viewBox: "0 0 100 100", preserveAspectRatio: "none" };
  return [
    pencil(fate === "kept" ? `+${points}` : points, { fresh: fresh && !isLost }),
    svg("svg", { ...frame, "aria-hidden": true }, rings, isLost && scribble(heat)),
  ];
}

/** One stroke for a small loss, and a furious many for a large one. @param {number} heat */
function scribble(heat) {
  const strokes = Math.max(1, Math.round(heat * heat * 7));
  const turns = range(0, strokes).map((at) => `${at % 2 ? 96 : 4},${78 - (at * 56) / strokes}`);
  return svg("polyline", { points: turns.join(" ") });
}

/** What has become of it, or what it has to reach. @param {DicePosition} position */
export function scrapCaption(position) {
  const { view, players } = position;
  const { points, fate } = scrapState(position);
  if (fate !== "at-stake") {
    const who = players[view.turn?.seat ?? 0];
    if (fate === "kept") return who.you ? t("You banked") : t("{who} banked", { who });
    if (points) return who.you ? t("You lost") : t("{who} lost", { who });
    return who.you ? t("You got") : t("{who} got", { who });
  }
  if (view.to_beat === null || view.mover === null) return points ? t("at risk") : "";
  const short = view.to_beat + 1 - view.scores[view.mover] - view.scrap;
  return short > 0 ? t("{points} more needed", { points: short }) : t("Ahead!");
}
