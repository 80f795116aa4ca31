// The best that is known about each board within each budget.
//
// Results are kept apart from the undo history, so that Undo, Back or an edit cannot lose one or
// bring back a worse one. A result is looked up by its board and budget alone: the time limit and
// "any path" decide how far a search gets, but not whether what it found is true.

import { keyOf } from './board.js';
import { budgetOf } from './options.js';

/** @import { Solution } from './api.js' */
/** @import { Draft } from './board.js' */
/** @import { Options } from './options.js' */
/** @import { State } from './state.js' */
/** @typedef {{ board: Draft, options: Options }} Question */

/**
 * @typedef {object} Result
 * @property {string} key the board, as keyOf gives it
 * @property {Options} options those of the search that got furthest
 * @property {Solution} solution
 * @property {'finished' | 'interrupted' | 'cutShort'} ending how that search ended: with a proof or
 *   at its time limit; with no last reply, as after Cancel; or early, by the server's choice
 */

export const ENDINGS = ['finished', 'interrupted', 'cutShort'];

const MOST_RESULTS = 1000;

/**
 * Whether two questions have the same answer.
 * @param {Question} a
 * @param {Question} b
 */
export function sameQuestion(a, b) {
  return keyOf(a.board) === keyOf(b.board) && budgetOf(a.options) === budgetOf(b.options);
}

/**
 * @param {Result} result
 * @param {Question} question
 */
export function answers(result, { board, options }) {
  return result.key === keyOf(board) && budgetOf(result.options) === budgetOf(options);
}

/**
 * @param {Result[]} results
 * @param {Question} question
 */
export function resultFor(results, question) {
  return results.find((result) => answers(result, question)) ?? null;
}

/**
 * Whether the solution proves all that was asked.
 * @param {Solution} solution
 * @param {boolean} anyPath
 */
export function isSettled({ status, shortest }, anyPath) {
  return status === 'optimal' && (shortest || anyPath);
}

/**
 * Negative if `a` reaches the larger tile, or else has the better path to it.
 * @param {Solution} a
 * @param {Solution} b
 */
function comparePaths(a, b) {
  return b.max_tile - a.max_tile
    || Number(b.shortest) - Number(a.shortest) || a.path.length - b.path.length;
}

/**
 * What two searches of one question know together: the better path and the lower bound. The times
 * and the forecast are those of the search that got further. A search for any path cannot be
 * compared with one for the shortest, so there the fresh one counts, if it had anything to prove.
 * @param {Result} known
 * @param {Result} fresh
 * @returns {Result}
 */
export function combined(known, fresh) {
  const [before, now] = [known.solution, fresh.solution];
  const isBetter = comparePaths(now, before) < 0;
  const { anyPath } = fresh.options;
  const hasCaughtUp = isSettled(before, anyPath)
    ? isSettled(now, false)
    : anyPath !== known.options.anyPath || now.timing.total_us >= before.timing.total_us;
  const further = isBetter || now.upper_bound < before.upper_bound || hasCaughtUp ? fresh : known;
  const { max_tile: tile, path, shortest } = isBetter ? now : before;
  const bound = Math.min(before.upper_bound, now.upper_bound);
  const status = tile === bound ? 'optimal' : 'time_limit';
  const answer = { max_tile: tile, path, shortest, upper_bound: bound, status };
  return { ...further, solution: { ...further.solution, ...answer } };
}

/**
 * Adds what a search has found. The results stay in order of their last change, oldest first.
 * @param {Result[]} results
 * @param {Result} fresh
 */
export function withResult(results, fresh) {
  const known = results.find(({ key, options }) =>
    key === fresh.key && budgetOf(options) === budgetOf(fresh.options));
  const others = results.filter((result) => result !== known);
  return [...others, known ? combined(known, fresh) : fresh].slice(-MOST_RESULTS);
}

/**
 * The result to show: the one for the board and budget on the screen. If that budget has none, the
 * board's latest result stands in, labelled with its own budget.
 * @param {State} state
 */
export function shownResult(state) {
  const { results, work } = state;
  const search = shownSearch(state);
  if (search) return resultFor(results, search);
  const key = keyOf(work.board);
  return resultFor(results, work) ?? results.findLast((result) => result.key === key) ?? null;
}

/**
 * The running search, unless it is of another board or would hide the chosen budget's own result.
 * @param {State} state
 */
export function shownSearch({ search, results, work }) {
  if (!search || keyOf(search.board) !== keyOf(work.board)) return null;
  return sameQuestion(search, work) || !resultFor(results, work) ? search : null;
}
