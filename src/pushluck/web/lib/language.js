/** Which language to read in: the one that a link names, or else the setting, or else the browser's. */

import { LANGUAGES } from "../languages.js";
import { takeFromAddress } from "./address.js";
import { changeSetting, settings } from "./settings.js";

/** It remembers a link's language. */
export function chosenLanguage() {
  const linked = known(takeFromAddress("lang") ?? "");
  if (linked) changeSetting("language", linked);
  return settings().language || (navigator.languages.map(known).find(Boolean) ?? "en");
}

/** Ours that is nearest to a tag such as "fr-CA", if any. @param {string} tag */
function known(tag) {
  const codes = Object.keys(LANGUAGES);
  const named = (/** @type {string} */ name) => codes.find((code) => code.toLowerCase() === name);
  return named(tag.toLowerCase()) ?? named(tag.toLowerCase().split("-")[0]);
}
