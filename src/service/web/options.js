// What to solve for.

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
export const LONGER_SECONDS = [10, 60];

/** @type {Options} */
export const DEFAULT_OPTIONS = { moves: '5', seconds: null, anyPath: false };

/**
 * The one reading of the budget: it is what the server is sent, and what the page says of a result.
 * @param {Options} options
 * @returns {number} Infinity if unlimited, and NaN if it is a mistake
 */
export function budgetOf({ moves }) {
  if (moves.trim().toLowerCase() === 'unlimited') return Infinity;
  const count = readNumber(moves);
  return count <= MAX_MOVES ? count : NaN;
}

/**
 * @param {Options} options
 * @returns {Problem | null}
 */
export function budgetProblem(options) {
  if (!Number.isNaN(budgetOf(options))) return null;
  return { code: 'invalid_option', pointer: '/max_moves', limit: MAX_MOVES };
}

/**
 * The members of a request. Defaults are left out.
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
