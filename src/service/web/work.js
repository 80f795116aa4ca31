// The user's work: the part of the state that Undo covers. It is plain JSON, so it can be stored.

import { cellProblems, fillBoard } from './board.js';
import { budgetProblem, DEFAULT_OPTIONS } from './options.js';

/** @import { Direction, Outcome, Position, Problem } from './api.js' */
/** @import { Draft } from './board.js' */
/** @import { Options } from './options.js' */

/**
 * @typedef {object} Work
 * @property {Draft} board
 * @property {Draft | null} uncropped the board with the cells that resizing has cut off
 * @property {Options} options
 * @property {'edit' | 'watch' | 'play'} mode "watch" is Solution mode
 * @property {Game | null} game null before its first move
 * @property {{ hash: string, problem: Problem } | null} brokenLink set if the board came from a
 *   link with a mistake in it
 * @property {Problem[]} notes how the paste that gave this board was read: the server's warnings,
 *   and the page's own
 */

/**
 * If the last move was a hint's first, `plan` holds the rest of that hint.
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
  return { board, uncropped: null, options, mode: 'edit', game: null, brokenLink: null, notes: [] };
}

/**
 * The work with a board of another size. Cells that were cut off earlier return.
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
 * The work with one cell changed. The other rows are shared with the history, to save memory.
 * @param {Work} work
 * @param {number[]} place a row and a column
 * @param {number | string} cell
 * @returns {Work}
 */
export function withCell({ board, uncropped, options }, [row, column], cell) {
  return { ...newWork(board.with(row, board[row].with(column, cell)), options), uncropped };
}

/**
 * The work with pasted cells laid over its board, which grows by empty cells to hold them.
 * @param {Work} work
 * @param {number[]} place the row and column of the range's first cell
 * @param {Draft} range
 * @returns {Work}
 */
export function overlaid({ board, options }, [top, left], range) {
  const rows = Math.max(board.length, top + range.length);
  const columns = Math.max(board[0].length, left + range[0].length);
  return newWork(fillBoard(rows, columns, (row, column) =>
    range[row - top]?.[column - left] ?? board[row]?.[column] ?? 0), options);
}

/**
 * What stops the work from being solved, played or shared.
 * @param {Work} work
 */
export function mistakes({ board, options, brokenLink }) {
  const problems = [brokenLink?.problem ?? null, ...cellProblems(board), budgetProblem(options)];
  return problems.filter((problem) => problem !== null);
}
