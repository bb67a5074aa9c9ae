/** The visitor's settings. */

import { recall, remember } from "./storage.js";

const DEFAULTS = {
  theme: "system",
  sound: "on",
  pace: "steady",
  tips: "first",
  alerts: "off",
  reactions: "on",
  /** A code, or "" for the browser's own. */
  language: "",
};
const motionIsReduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {keyof typeof DEFAULTS} SettingName */

/** @returns {typeof DEFAULTS} */
export function settings() {
  return { ...DEFAULTS, ...recall("settings", {}) };
}

/** Gives whether it will outlast the page. @param {SettingName} name @param {string} value */
export function changeSetting(name, value) {
  const isSaved = remember("settings", { ...settings(), [name]: value });
  dispatchEvent(new CustomEvent("settingschange", { detail: settings() }));
  return isSaved;
}

/** Whether a roll's result may be held back for a moment, for suspense. */
export function wantsSuspense() {
  return !motionIsReduced.matches && settings().pace !== "instant";
}
