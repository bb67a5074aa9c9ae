/** The frame of every chart: a title, a key, the picture, and the same facts in words. */

import { reporting } from "../lib/api.js";
import { button, iconButton } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { dataTable, h, svg } from "../lib/dom.js";
import { whenLoaded } from "../lib/loading.js";
import { patchIsland } from "../lib/patch.js";
import { t } from "../lib/words.js";

/**
 * @typedef {{width: number, height: number, em: number}} Size In pixels.
 * @typedef {{head: string[], rows: (string | number)[][]}} Table The first cell heads its row.
 *
 * @typedef {object} Drawing
 * @property {string} summary What the picture shows, in a sentence.
 * @property {Table} table
 * @property {[look: string, meaning: string][]} [key]
 * @property {(size: Size) => SVGElement[]} draw
 */

export const CHART_STYLES = "charts/charts.css";

/** What each area on the page shows, for when its size changes. @type {WeakMap<Element, () => void>} */
const painters = new WeakMap();

/**
 * @param {string} title
 * @param {Drawing | string | (() => Node)} content A drawing, or words in its place.
 * @param {import("../lib/dom.js").Props} [areaProps]
 */
export function chart(title, content, areaProps) {
  const drawing = typeof content === "object" ? content : null;
  const { head = [], rows = [] } = drawing?.table ?? {};
  const openTable = () =>
    openDialog(title, rows.length ? dataTable(title, head, rows) : t("Nothing to show yet."));
  const asTable = button(t("Table"), openTable, {
    look: "quiet link",
    "aria-label": t("Table: {title}", { title }),
  });
  /** @param {Event} event */
  const savePicture = ({ target }) => {
    const figure = /** @type {HTMLElement} */ (/** @type {Element} */ (target).closest(".chart"));
    return reporting(async () => {
      if (drawing) await (await whenLoaded(import("./picture.js"))).savePicture(figure, title);
    });
  };
  const save = iconButton("download", t("Picture: {title}", { title }), savePicture);
  /** @param {HTMLElement} area @param {boolean} isNew */
  const afterDraw = (area, isNew) => {
    painters.set(area, () => paint(area, content));
    if (isNew) new ResizeObserver(() => painters.get(area)?.()).observe(area);
    paint(area, content);
  };
  const meanings = (drawing?.key ?? []).map(([look, meaning]) =>
    h("li", {}, h("span", { class: ["chart-swatch", look] }), meaning),
  );
  return h(
    "figure",
    { class: "chart" },
    h(
      "figcaption",
      { class: "row flush end" },
      h("strong", { class: "grow" }, title),
      asTable,
      save,
    ),
    h("div", { class: "chart-area", ...areaProps, afterDraw }),
    h("ul", { class: "chart-key row centred" }, meanings),
  );
}

/**
 * A chart is drawn at the size that it is given, so its text is as large as the page's.
 * @param {HTMLElement} area @param {Parameters<typeof chart>[1]} content
 */
function paint(area, content) {
  if (typeof content !== "object") {
    const words = typeof content === "string" ? content : content();
    return patchIsland(area, [h("p", { class: "chart-note", role: "status" }, words)]);
  }
  const { clientWidth: width, clientHeight: height } = area;
  if (!width || !height) return;
  const em = Number.parseFloat(getComputedStyle(area).fontSize);
  const frame = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": content.summary };
  patchIsland(area, [svg("svg", frame, content.draw({ width, height, em }))]);
}
