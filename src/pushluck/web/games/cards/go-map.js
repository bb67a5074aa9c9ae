/** When to go for it: how often perfect play does, by the total and the biggest card in its hand. */

import { label } from "../../charts/axes.js";
import { chart } from "../../charts/frame.js";
import { host } from "../../host.js";
import { failure } from "../../lib/controls.js";
import { h, range, svg } from "../../lib/dom.js";
import { redraw } from "../../lib/draw.js";
import { percent } from "../../lib/format.js";
import { t } from "../../lib/words.js";
import { cardIndex } from "./pieces.js";

/** @import { GoCell } from "../../payloads.js" */
/** @typedef {Pick<GoCell, "total" | "biggest">} Place */

export const styles = ["games/cards/explorer.css"];

/** Past these, perfect play hardly ever goes. */
const TOTALS = range(3, 16);
const [SELDOM, MOSTLY] = [1 / 3, 2 / 3];

/** Returns its view, which rings the place that it is given. @param {AbortSignal} signal */
export function create(signal) {
  /** @type {GoCell[] | null} */
  let cells = null;
  /** @type {unknown} */
  let trouble = null;

  async function load() {
    trouble = null;
    try {
      ({ cells } = await host.call("go_map", {}, { signal }));
    } catch (error) {
      trouble = error;
    }
    redraw();
  }

  load();
  return (/** @type {Place | undefined} */ here = undefined) => {
    const waiting = t("Working it out. The first time takes a few seconds.");
    const content = trouble
      ? () => failure(trouble, load)
      : cells
        ? drawingOf(cells, here)
        : waiting;
    return h(
      "div",
      { class: "go-map stack flush" },
      chart(t("Go for it, or play a card?"), content),
      h("small", { class: "centred" }, t("What perfect play does in a game’s first round.")),
    );
  };
}

/** @param {GoCell[]} cells @param {Place} [here] @returns {import("../../charts/frame.js").Drawing} */
function drawingOf(cells, here) {
  const ranks = [...new Set(cells.map(({ biggest }) => biggest))].sort((a, b) => a - b);
  /** @param {number} total @param {number} biggest */
  const shareAt = (total, biggest) =>
    cells.find((cell) => cell.total === total && cell.biggest === biggest)?.share;

  /** @param {import("../../charts/frame.js").Size} size */
  function draw({ width, height, em }) {
    const [left, top, bottom] = [2 * em, 1.6 * em, height - 2.9 * em];
    const [across, down] = [(width - left) / TOTALS.length, (bottom - top) / ranks.length];
    const x = (/** @type {number} */ total) => left + across * (total - TOTALS[0] + 0.5);
    const y = (/** @type {number} */ rank) => bottom - down * (ranks.indexOf(rank) + 0.5);
    /** @param {string} look @param {Place} place @param {number} scale */
    const square = (look, { total, biggest }, scale) => {
      const [wide, high] = [scale * across, scale * down];
      const corner = { x: x(total) - wide / 2, y: y(biggest) - high / 2 };
      return svg("rect", { class: look, ...corner, width: wide, height: high, rx: 3 });
    };
    const shown = cells.filter(({ total }) => TOTALS.includes(total));
    const numbered = TOTALS.filter((total) => across > 1.7 * em || total % 2);
    return [
      ...shown.map((cell) => square("go-never", cell, 0.92)),
      ...shown
        .filter(({ share }) => share >= SELDOM)
        .map((cell) => square("go-mostly", cell, cell.share > MOSTLY ? 0.92 : 0.45)),
      ...(here && TOTALS.includes(here.total) ? [square("go-here", here, 1)] : []),
      ...ranks.map((rank) =>
        label("soft end", left - 0.4 * em, y(rank) + 0.35 * em, cardIndex(rank)),
      ),
      ...numbered.map((total) => label("soft", x(total), bottom + 1.2 * em, String(total))),
      label("soft start", 0, em, t("Your biggest card")),
      label("soft", (left + width) / 2, height - 0.35 * em, t("Total")),
    ];
  }

  const rows = TOTALS.map((total) => [
    total,
    ...ranks
      .map((rank) => shareAt(total, rank))
      .map((share) => (share === undefined ? "" : percent(share, 0))),
  ]);
  return {
    summary: t("How often perfect play goes for it, by the total and its biggest card."),
    table: { head: [t("Total"), ...ranks.map(cardIndex)], rows },
    key: [
      ["go-mostly", t("Go for it")],
      ["go-mostly sometimes", t("Either")],
      ["go-never", t("Play a card")],
    ],
    draw,
  };
}
