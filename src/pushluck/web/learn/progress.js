/** What the class has done on each screen. It outlasts a reload, and ends with the tab. */

const SAVED = "pushluck.lesson";

/** @type {Record<string, object>} */
let screens = {};

try {
  screens = JSON.parse(sessionStorage.getItem(SAVED) ?? "{}");
  addEventListener("pagehide", () => sessionStorage.setItem(SAVED, JSON.stringify(screens)));
} catch {
  // With storage off, it lasts until the page closes.
}

/**
 * An object to change in place, which is the same at the next visit.
 * @template {object} Progress
 * @param {string} name
 * @param {Progress} atFirst
 * @returns {Progress}
 */
export function progressOf(name, atFirst) {
  const progress = Object.assign(atFirst, screens[name]);
  screens[name] = progress;
  return progress;
}

/** Clear the steps for the next class. The groups' contest goes with their strategies. */
export function forgetSteps() {
  screens = { contest: screens.contest };
}
