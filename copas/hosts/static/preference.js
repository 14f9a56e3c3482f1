// The reader's choice of theme, deck, language or sound, as the browser's storage has it.

/**
 * @param {string} name
 * @returns {string | null | undefined} null if none was made, undefined if storage is blocked
 */
export function readPreference(name) {
  try {
    return localStorage.getItem(`copas.${name}`);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {string} value empty restores the default
 * @returns {boolean} whether storage took it
 */
export function writePreference(name, value) {
  try {
    if (value) localStorage.setItem(`copas.${name}`, value);
    else localStorage.removeItem(`copas.${name}`);
    return true;
  } catch {
    return false;
  }
}
