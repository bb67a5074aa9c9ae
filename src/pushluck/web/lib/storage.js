/** What this browser remembers. Where storage is off or full, it lasts until the page closes. */

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @template Value @param {string} key @param {Value} fallback @returns {Value} */
export function recall(key, fallback) {
  try {
    const saved = unsaved.get(key) ?? localStorage.getItem(`pushluck.${key}`);
    return JSON.parse(saved ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  const json = JSON.stringify(value);
  try {
    localStorage.setItem(`pushluck.${key}`, json);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, json);
  }
}
