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

/** Gives whether the value reached localStorage. `forNow` keeps it in memory only.
 * @param {string} key @param {unknown} value */
export function remember(key, value, { forNow = false } = {}) {
  const json = JSON.stringify(value);
  unsaved.set(key, json);
  if (forNow) return false;
  try {
    localStorage.setItem(`pushluck.${key}`, json);
    unsaved.delete(key);
  } catch {
    // Storage is off or full.
  }
  return !unsaved.has(key);
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(`pushluck.${key}`);
  } catch {
    // With storage off, it was only ever in `unsaved`.
  }
}

export function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
