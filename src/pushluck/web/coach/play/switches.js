/** Which of the coach's helps are on. All are off until asked for. */

import { recall, remember } from "../../lib/storage.js";

const OFF = { hints: false, tutor: false, meter: false };

/** @typedef {keyof typeof OFF} SwitchName */

/** @returns {typeof OFF} */
export function switches() {
  return { ...OFF, ...recall("coach", {}) };
}

/** @param {SwitchName} name @param {boolean} isOn */
export function setSwitch(name, isOn) {
  remember("coach", { ...switches(), [name]: isOn });
  dispatchEvent(new Event("settingschange"));
}

export function isAnyOn() {
  return Object.values(switches()).some(Boolean);
}
