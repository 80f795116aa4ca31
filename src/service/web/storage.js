// Reads and writes what the page stores in the browser. Each thing is stored as { version, value }.
// A value that is damaged, or that a later release wrote, counts as absent.

/** @typedef {(value: any) => boolean} Check */

/**
 * @typedef {object} Format
 * @property {number} version raise it when the value changes its meaning or gains a member
 * @property {Check} check whether a value of that version is whole
 * @property {Record<number, (old: any) => unknown>} [upgrades] converts each earlier version
 */

/** @type {(type: string) => Check} */
export const is = (type) => (value) => typeof value === type;
/** @type {(choices: unknown[]) => Check} */
export const oneOf = (choices) => (value) => choices.includes(value);
/** @type {(check: Check) => Check} */
export const orNull = (check) => (value) => value === null || check(value);
/** @type {(check: Check) => Check} */
export const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(members: Record<string, Check>) => Check} */
export const shaped = (members) => (value) =>
  Object.entries(members).every(([name, check]) => check(value?.[name]));

/**
 * Storage throws when it is blocked or full, and so does reading a damaged value. The page goes on.
 * @template T
 * @param {() => T} use
 */
export function ifPossible(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/**
 * @param {unknown} value
 * @param {Format} format
 */
export function wrap(value, { version }) {
  return { version, value };
}

/**
 * @param {any} wrapped
 * @param {Format} format
 * @returns {any} the value in today's version, or null
 */
export function unwrap(wrapped, { version, check, upgrades }) {
  const value = wrapped?.version === version
    ? wrapped.value
    : ifPossible(() => upgrades?.[wrapped.version](wrapped.value));
  return check(value) ? value : null;
}

/**
 * @param {'localStorage' | 'sessionStorage'} area
 * @param {string} key
 * @param {Format} format
 */
export function stored(area, key, format) {
  return {
    read: () => ifPossible(() => unwrap(JSON.parse(window[area].getItem(key) ?? ''), format)),
    /** @param {unknown} value */
    write: (value) =>
      ifPossible(() => window[area].setItem(key, JSON.stringify(wrap(value, format)))),
    remove: () => ifPossible(() => window[area].removeItem(key)),
  };
}
