/**
 * Sentences in the reader's language. The English sentence is its own id, with {named} blanks.
 * The catalogue has come before any module that imports this one runs.
 */

import { chosenLanguage } from "./language.js";

/**
 * game/language.py describes it.
 * @typedef {{language: string, direction: string, plurals: string,
 *   sentences: Record<string, string[] | undefined>}} Catalogue
 *
 * A player stands for their name, and an array for a list such as "3, 4 and 5".
 * @typedef {string | number | {name: string}} Thing
 * @typedef {Record<string, Thing | readonly Thing[]>} Blanks
 */

/** @type {Catalogue} */
const ENGLISH = { language: "en", direction: "ltr", plurals: "", sentences: {} };
const LONGEST_WAIT_MS = 8000;
const LONGEST_NAME = 18;

export const catalogue = await fetchCatalogue(chosenLanguage());

/** For `Intl`. It asks for the digits 0 to 9 in every language, to match the dice and cards. */
export const locale = catalogue === ENGLISH ? "en-GB" : `${catalogue.language}-u-nu-latn`;
const numbers = new Intl.NumberFormat(locale);
const lists = new Intl.ListFormat(locale);

/** A page that cannot get its language is still of use in English.
 * @param {string} language @returns {Promise<Catalogue>} */
async function fetchCatalogue(language) {
  if (language === "en") return ENGLISH;
  const url = new URL(`../locale/${language}.json`, import.meta.url);
  return fetch(url, { signal: AbortSignal.timeout(LONGEST_WAIT_MS) })
    .then((reply) => reply.json())
    .then((found) => (found.sentences ? found : ENGLISH))
    .catch(() => ENGLISH);
}

/** Modules take their words as they load, so a new language needs the page to load again. */
export function canReload() {
  const how = {
    cache: /** @type {const} */ ("no-cache"),
    signal: AbortSignal.timeout(LONGEST_WAIT_MS),
  };
  return fetch(import.meta.url, how).then(
    ({ ok }) => ok,
    () => false,
  );
}

/** Translate it, and fill in its blanks. @param {string} sentence @param {Blanks} [blanks] */
export function t(sentence, blanks) {
  return filled(catalogue.sentences[sentence]?.[0] ?? sentence, blanks);
}

/**
 * The same for a sentence that depends on its `count`.
 * @param {string} one @param {string} many @param {number} count @param {Blanks} [blanks]
 */
export function tn(one, many, count, blanks) {
  const form = Number(catalogue.plurals[Math.min(count, 100 + (count % 100))]);
  const sentence = catalogue.sentences[one]?.[form] ?? (count === 1 ? one : many);
  return filled(sentence, { count, ...blanks });
}

/** @param {string} sentence @param {Blanks} [blanks] */
function filled(sentence, blanks) {
  if (!blanks) return sentence;
  return sentence.replace(/{(\w+)}/g, (blank, name) =>
    name in blanks ? said(blanks[name]) : blank,
  );
}

/** A blank's value in words. @param {Blanks[string]} value @returns {string} */
export function said(value) {
  if (typeof value === "number") return numbers.format(value);
  // Unicode's isolate marks stop a name in another script from reordering the words around it.
  if (typeof value === "string")
    return catalogue.direction === "rtl" ? `\u2068${value}\u2069` : value;
  if (!("name" in value)) return lists.format(value.map(said));
  const letters = [...value.name];
  const isLong = letters.length > LONGEST_NAME;
  return said(isLong ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : value.name);
}
