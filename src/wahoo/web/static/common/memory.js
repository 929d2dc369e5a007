/** What this device remembers: preferences, never games. A browser that forbids storage just forgets. */

/**
 * @template {object} T
 * @param {string} key
 * @param {T} defaults
 * @returns {T}
 */
export function recall(key, defaults) {
  try {
    return { ...defaults, ...JSON.parse(localStorage.getItem(`wahoo.${key}`) ?? "{}") };
  } catch {
    return defaults;
  }
}

/**
 * @param {string} key
 * @param {object} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`wahoo.${key}`, JSON.stringify(value));
  } catch {
    // The value still holds until the page is left.
  }
}
