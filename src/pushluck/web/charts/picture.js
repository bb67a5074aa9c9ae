/** A chart as a picture, for a slide. */

import { download } from "../lib/controls.js";
import { h, svg } from "../lib/dom.js";

const SCALE = 2;
/** A picture of an SVG has no style sheet, so each shape takes these with it. */
const STYLES = `fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap
  stroke-linejoin opacity font-family font-size font-weight text-anchor dominant-baseline paint-order`.split(
  /\s+/,
);

/** Download a PNG of the title, drawing and key, laid out as they are on the page.
 * @param {HTMLElement} figure @param {string} title */
export async function savePicture(figure, title) {
  const box = figure.getBoundingClientRect();
  const em = Number.parseFloat(getComputedStyle(figure).fontSize);
  const [width, height] = [box.width + 2 * em, box.height + em];
  const canvas = h("canvas", {
    width: Math.ceil(SCALE * width),
    height: Math.ceil(SCALE * height),
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = getComputedStyle(figure).getPropertyValue("--surface");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(SCALE, 0, 0, SCALE, SCALE * (em - box.left), SCALE * (em / 2 - box.top));

  for (const words of figure.querySelectorAll("figcaption strong, .chart-key li")) {
    const { color, fontWeight, fontSize, fontFamily } = getComputedStyle(words);
    const range = new Range();
    range.selectNodeContents(words.lastChild ?? words);
    const { left, top, height: tall } = range.getBoundingClientRect();
    Object.assign(pen, {
      fillStyle: color,
      font: `${fontWeight} ${fontSize} ${fontFamily}`,
      textBaseline: "middle",
    });
    pen.fillText(words.textContent ?? "", left, top + tall / 2, box.right - left);
  }
  for (const swatch of figure.querySelectorAll(".chart-swatch")) {
    const { backgroundColor, opacity, borderTopLeftRadius: corner } = getComputedStyle(swatch);
    const { x, y, width: wide, height: tall } = swatch.getBoundingClientRect();
    Object.assign(pen, { fillStyle: backgroundColor, globalAlpha: Number(opacity) });
    pen.beginPath();
    pen.roundRect(x, y, wide, tall, Number.parseFloat(corner));
    pen.fill();
  }
  pen.globalAlpha = 1;
  for (const drawing of figure.querySelectorAll(".chart-area > svg")) {
    const { x, y, width: wide, height: tall } = drawing.getBoundingClientRect();
    // Labels may hang over its edges.
    const frame = {
      width: SCALE * (wide + 2 * em),
      height: SCALE * (tall + 2 * em),
      viewBox: `${-em} ${-em} ${wide + 2 * em} ${tall + 2 * em}`,
    };
    const whole = svg("svg", frame, [...drawing.children].map(styledCopy));
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(whole))}`;
    await image.decode();
    pen.drawImage(image, x - em, y - em, wide + 2 * em, tall + 2 * em);
  }
  canvas.toBlob((blob) => blob && download(`${title}.png`, blob, "image/png"));
}

/** @param {Element} shape */
function styledCopy(shape) {
  const copy = /** @type {Element} */ (shape.cloneNode(!shape.children.length));
  const style = getComputedStyle(shape);
  // A computed style has a pattern's full URL, but the picture needs only its `#name`.
  for (const name of STYLES)
    copy.setAttribute(name, style.getPropertyValue(name).replace(/^url\(".*#/, 'url("#'));
  copy.append(...[...shape.children].map(styledCopy));
  return copy;
}
