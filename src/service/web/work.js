// The user's work: the part of the state that Undo covers and a reload keeps. It is plain JSON.

import { cellProblems, fillBoard, sameBoard } from './board.js';
import { budgetOf, budgetProblem, DEFAULT_OPTIONS } from './options.js';

/** @import { Direction, Outcome, Position, Problem, Solution } from './api.js' */
/** @import { Draft } from './board.js' */
/** @import { Options } from './options.js' */

/**
 * @typedef {object} Work
 * @property {Draft} board
 * @property {Draft | null} uncropped holds the cells that resizing has cut off
 * @property {Options} options
 * @property {'edit' | 'watch' | 'play'} mode
 * @property {Result | null} result for this board, though perhaps for other options
 * @property {Game | null} game null before its first move
 * @property {{ hash: string, problem: Problem } | null} brokenLink where the board came from
 */

/**
 * @typedef {object} Result
 * @property {Options} options those with which it was solved
 * @property {Solution} solution
 * @property {boolean} finished false if the search was cut off before its time
 */

/**
 * `plan` is the rest of the hint that came with the last move.
 * @typedef {Position & { path: Direction[], plan: Outcome | null }} Game
 */

/** @type {Work['mode'][]} */
export const MODES = ['edit', 'watch', 'play'];

/**
 * @param {Draft} board
 * @param {Options} options
 * @returns {Work}
 */
export function newWork(board, options = DEFAULT_OPTIONS) {
  return {
    board, uncropped: null, options, mode: 'edit', result: null, game: null, brokenLink: null,
  };
}

/**
 * @param {Work} work
 * @param {number} rows
 * @param {number} columns
 * @returns {Work}
 */
export function resized({ board, uncropped, options }, rows, columns) {
  /** @type {(row: number, column: number) => number | string} */
  const cellAt = (row, column) => board[row]?.[column] ?? uncropped?.[row]?.[column] ?? 0;
  const outer = uncropped ?? board;
  return {
    ...newWork(fillBoard(rows, columns, cellAt), options),
    uncropped: fillBoard(Math.max(rows, outer.length), Math.max(columns, outer[0].length), cellAt),
  };
}

/**
 * The work with `range` laid over its board, which grows to hold it.
 * @param {Work} work
 * @param {Draft} range
 * @param {number} top
 * @param {number} left
 * @returns {Work}
 */
export function filled(work, range, top, left) {
  const rows = Math.max(work.board.length, top + range.length);
  const columns = Math.max(work.board[0].length, left + range[0].length);
  const grows = rows > work.board.length || columns > work.board[0].length;
  const { board, uncropped } = grows ? resized(work, rows, columns) : work;
  // Untouched rows are shared with the history.
  const laid = board.map((line, row) =>
    (range[row - top] ? line.toSpliced(left, range[0].length, ...range[row - top]) : line));
  return { ...newWork(laid, work.options), uncropped };
}

/**
 * What stops the work from being solved, played or shared.
 * @param {Work} work
 */
export function mistakes({ board, options, brokenLink }) {
  const problems = [brokenLink?.problem ?? null, ...cellProblems(board), budgetProblem(options)];
  return problems.filter((problem) => problem !== null);
}

/**
 * The result, if it is for the moves that these options allow.
 * @param {Result | null} result
 * @param {Options} options
 */
export function resultFor(result, options) {
  return result && budgetOf(result.options) === budgetOf(options) ? result : null;
}

/**
 * Negative if `a` has the larger tile, or else proves more, or else is shorter.
 * @param {Solution} a
 * @param {Solution} b
 */
export function compareSolutions(a, b) {
  return b.max_tile - a.max_tile || a.upper_bound - b.upper_bound
    || Number(b.shortest) - Number(a.shortest) || a.path.length - b.path.length;
}

/**
 * Work from a history or a link. On the same board it takes along what has been found since.
 * @param {Work} step
 * @param {Work} present
 * @returns {Work}
 */
export function revisited(step, { board, result }) {
  if (!sameBoard(step.board, board)) return step;
  const rival = resultFor(result, step.options);
  const own = resultFor(step.result, step.options);
  const isOwnBetter = own && (!rival || compareSolutions(own.solution, rival.solution) < 0);
  return { ...step, board, result: isOwnBetter ? own : rival ?? step.result ?? result };
}
