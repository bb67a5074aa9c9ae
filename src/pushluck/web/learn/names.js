/** The names of pupils and groups, kept distinct. */

import { shortened } from "../lib/format.js";

const FITS_A_TILE = 20;

/** @param {string} typed */
export function tidy(typed) {
  return typed
    .normalize()
    .replace(/[\s\p{Cc}\u200b\ufeff]+/gu, " ")
    .trim();
}

/** @param {string} one @param {string} other */
export function sameName(one, other) {
  return tidy(one).toLowerCase() === tidy(other).toLowerCase();
}

/** A second Sam becomes "Sam (2)". @param {string[]} names */
export function toldApart(names) {
  const taken = new Set();
  return names.map((name) => {
    let unique = name;
    for (let count = 2; taken.has(unique.toLowerCase()); count++) unique = `${name} (${count})`;
    taken.add(unique.toLowerCase());
    return unique;
  });
}

/** This name, told apart from those of the others. @param {{name: string}[]} others @param {string} name */
export function unlike(others, name) {
  return (
    (name && toldApart([...others.map((each) => each.name).filter(Boolean), name]).at(-1)) || name
  );
}

/**
 * Names that fit a tile and still differ. A long one keeps its first word, and its last or else
 * one that tells it from its like. The other words become initials, as far as there is room.
 * @param {string[]} names
 */
export function shortNames(names) {
  const all = names.map((name) => name.split(" "));
  const short = all.map((words, pupil) => {
    if (length(names[pupil]) <= FITS_A_TILE) return names[pupil];
    const alike = all.filter((other) => other !== words && other[0] === words[0]);
    const own = words.findLastIndex((word) => !alike.some((other) => other.includes(word)));
    const kept = own > 0 ? own : words.length - 1;
    /** @param {number} at */
    const isKept = (at) => at === 0 || at === kept;
    const initialled = words.map((word, at) => (isKept(at) ? word : `${[...word][0]}.`)).join(" ");
    if (length(initialled) <= FITS_A_TILE) return initialled;
    const left = words.filter((_, at) => isKept(at));
    return left.map((word) => shortened(word, left.length > 1 ? 12 : FITS_A_TILE)).join(" ");
  });
  return toldApart(short);
}

/** @param {string} name */
function length(name) {
  return [...name].length;
}
