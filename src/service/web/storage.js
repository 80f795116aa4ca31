// What the page stores, always as { version, value }. Anything else that it finds counts as absent.

import { DIRECTIONS } from './api.js';
import { MAX_SIDE } from './board.js';
import { MODES } from './work.js';

/** @typedef {(value: any) => boolean} Check */

// Raise it when a stored value changes its meaning or gains a member, and convert in `unwrap`.
const VERSION = 1;

/** @type {(type: string) => Check} */
export const is = (type) => (value) => typeof value === type;
/** @type {(check: Check) => Check} */
export const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(members: Record<string, Check>) => Check} */
export const shaped = (members) => (value) =>
  Object.entries(members).every(([name, check]) => check(value?.[name]));
/** @type {(check: Check) => Check} */
const orNull = (check) => (value) => value === null || check(value);
/** @type {(check: Check) => Check} */
const rowsOf = (check) => (value) => {
  /** @type {Check} */
  const fits = (list) => list.length > 0 && list.length <= MAX_SIDE;
  return listOf(listOf(check))(value) && fits(value) && fits(value[0])
    && listOf((row) => row.length === value[0].length)(value);
};

const isDraft = rowsOf((cell) => is('number')(cell) || is('string')(cell));
const isPath = listOf((move) => DIRECTIONS.includes(move));
const isOptions = shaped({
  moves: is('string'), seconds: orNull(is('number')), anyPath: is('boolean'),
});
const outcome = { max_tile: is('number'), path: isPath, status: is('string') };
const isSolution = shaped({
  ...outcome,
  upper_bound: is('number'),
  timing: shaped({ solve_us: is('number') }),
  stats: shaped({ nodes: is('number') }),
});

export const isWork = shaped({
  board: isDraft,
  uncropped: orNull(isDraft),
  options: isOptions,
  mode: (mode) => MODES.includes(mode),
  result: orNull(shaped({ options: isOptions, solution: isSolution, finished: is('boolean') })),
  game: orNull(shaped({
    board: rowsOf(is('number')), score: is('number'), path: isPath, plan: orNull(shaped(outcome)),
  })),
  brokenLink: orNull(shaped({ hash: is('string'), problem: shaped({ code: is('string') }) })),
});

/** @param {unknown} value */
export function wrap(value) {
  return { version: VERSION, value };
}

/**
 * @param {any} wrapped
 * @param {Check} check
 */
export function unwrap(wrapped, check) {
  return wrapped?.version === VERSION && check(wrapped.value) ? wrapped.value : null;
}

/**
 * Storage throws when it is blocked or full, as does parsing what is damaged. The page goes on.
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
 * @param {'localStorage' | 'sessionStorage'} area
 * @param {string} key
 * @param {Check} check
 */
export function stored(area, key, check) {
  return {
    read: () => ifPossible(() => unwrap(JSON.parse(window[area].getItem(key) ?? ''), check)),
    /** @param {unknown} value */
    write: (value) => ifPossible(() => window[area].setItem(key, JSON.stringify(wrap(value)))),
    remove: () => ifPossible(() => window[area].removeItem(key)),
  };
}
