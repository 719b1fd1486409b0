// What outlives a reload. A browser may refuse storage, and the page then works without it.

/** @typedef {"localStorage" | "sessionStorage"} Shelf The second is for one tab. */

/**
 * @param {Shelf} shelf
 * @param {string} key
 * @returns {any}
 */
export function recall(shelf, key) {
  try {
    return JSON.parse(window[shelf].getItem(`multistate ${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} key
 * @param {unknown} value
 */
export function remember(shelf, key, value) {
  try {
    window[shelf].setItem(`multistate ${key}`, JSON.stringify(value));
  } catch {
    // It still holds until the page is closed.
  }
}
