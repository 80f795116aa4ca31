// What to solve for: the budget of moves, the time limit, and whether any path will do.

import { readNumber } from './board.js';

/** @import { Problem } from './api.js' */

/**
 * @typedef {object} Options
 * @property {string} moves as typed: a count, "unlimited", or a mistake
 * @property {number | null} seconds the time limit; null for the server's default
 * @property {boolean} anyPath
 */

export const MAX_MOVES = 10_000;
export const DEFAULT_SECONDS = 2;
export const USUAL_LONGEST_SECONDS = 60; // a server's limit, unless its operator has changed it
export const MAX_SECONDS = 1_000_000; // a timer for much longer overflows, and fires at once

const ROUND_SECONDS = [10, 30, 60, 120, 300, 600, 1800, 3600];

/** @type {Options} */
export const DEFAULT_OPTIONS = { moves: '5', seconds: null, anyPath: false };

/**
 * A budget such as 10.000 is ten in English, and ten thousand in German.
 * @param {string} moves
 * @returns {number[] | null} the two readings, if it has two
 */
export function twoReadings(moves) {
  const digits = /^([1-9]\d{0,2})\.000$/.exec(moves.normalize('NFKC').trim())?.[1];
  return digits ? [Number(digits), Number(digits) * 1000] : null;
}

/**
 * The only place that reads the budget, so the server is sent the number that the page shows.
 * @param {Options} options
 * @returns {number} Infinity if unlimited, and NaN if it is a mistake
 */
export function budgetOf({ moves }) {
  if (moves.trim().toLowerCase() === 'unlimited') return Infinity;
  const count = readNumber(moves);
  return count <= MAX_MOVES && !twoReadings(moves) ? count : NaN;
}

/**
 * @param {Options} options
 * @returns {Problem | null}
 */
export function budgetProblem(options) {
  if (!Number.isNaN(budgetOf(options))) return null;
  const problem = { code: 'invalid_option', pointer: '/max_moves' };
  const [found, expected] = twoReadings(options.moves) ?? [];
  return found
    ? { ...problem, reason: 'two_budgets', text: options.moves, found, expected }
    : { ...problem, limit: MAX_MOVES };
}

/** @param {number} seconds */
export function isTimeLimit(seconds) {
  return seconds >= 0.001 && seconds <= MAX_SECONDS;
}

/**
 * The time limits to offer beside the default, in seconds, shortest first.
 * @param {number} longest the server's limit
 */
export function timeLimitsUpTo(longest) {
  const limits = [...ROUND_SECONDS.filter((seconds) => seconds < longest), longest];
  return limits.filter((seconds) => seconds > DEFAULT_SECONDS);
}

/**
 * The options as members of a request. Defaults are left out.
 * @param {Options} options
 * @param {number} movesMade
 */
export function requestMembers(options, movesMade = 0) {
  const budget = budgetOf(options);
  return {
    max_moves: budget === Infinity ? 'unlimited' : budget - movesMade,
    ...(options.seconds !== null && { time_limit_ms: Math.round(options.seconds * 1000) }),
    ...(options.anyPath && { shortest: false }),
  };
}

/**
 * @param {Options} a
 * @param {Options} b
 */
export function sameOptions(a, b) {
  return budgetOf(a) === budgetOf(b) && a.seconds === b.seconds && a.anyPath === b.anyPath;
}
