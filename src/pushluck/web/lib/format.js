/** Numbers and dates, as the reader's language writes them. */

import { catalogue, locale, t } from "./words.js";

/** Making one is slow, and a review has hundreds of figures. @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/** @param {number} value @param {number} places @param {Intl.NumberFormatOptions} [more] */
function formatted(value, places, more) {
  const options = { minimumFractionDigits: places, maximumFractionDigits: places, ...more };
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat(locale, options);
  formats.set(key, format);
  return format.format(value).replace("-", "−");
}

/** "10,000". @param {number} value */
export function figure(value, places = 0) {
  return formatted(value, places);
}

/** "16.7%". What is not certain never rounds to 0% or 100%. @param {number} share */
export function percent(share, places = 1) {
  const least = 0.1 ** (places + 2);
  const isOpen = share > 1e-9 && share < 1 - 1e-9;
  const shown = isOpen ? Math.min(1 - least, Math.max(least, share)) : share;
  return formatted(shown, places, { style: "percent" });
}

/** "+16.7%". @param {number} change */
export function signed(change) {
  return formatted(change, 1, { style: "percent", signDisplay: "exceptZero" });
}

/** A date and time, in the browser's own form of this language. @param {number} seconds */
export function when(seconds) {
  const own = navigator.languages.find((each) => each.split("-")[0] === catalogue.language);
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  return new Date(seconds * 1000).toLocaleString(own ?? locale, style);
}

/** "31 January 2027". @param {string} date As in "2027-01-31". */
export function day(date) {
  return new Date(date).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });
}

/** "Ann 20, Bo 7, Cy 3". @param {string[]} things */
export function series(things) {
  return new Intl.ListFormat(locale, { type: "unit", style: "short" }).format(things);
}

/** "Target: 50". @param {import("./words.js").Thing} label @param {string} value */
export function labelled(label, value) {
  return t("{label}: {value}", { label, value });
}

/** Cut the middle out of a long name, since names that are alike mostly differ at an end.
 * @param {string} name @param {number} room In letters. */
export function shortened(name, room) {
  const letters = [...name];
  if (letters.length <= room) return name;
  return [...letters.slice(0, room / 2), "…", ...letters.slice(1 - room / 2)].join("");
}

/** "11", or "11–15". @param {number} low @param {number} high */
export function span(low, high) {
  return low === high ? `${low}` : `${low}–${high}`;
}
