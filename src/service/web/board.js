// Boards as values, and what a typed cell may hold.

/** @import { Problem } from './api.js' */
/** @typedef {(number | string)[][]} Draft A board as typed: a bad cell is kept as its text. */

export const MAX_SIDE = 64;
const MAX_SUM = 2 ** 48;

/**
 * @template T
 * @param {number} rows
 * @param {number} columns
 * @param {(row: number, column: number) => T} valueAt
 */
export function fillBoard(rows, columns, valueAt) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (__, column) => valueAt(row, column)));
}

/** @type {WeakMap<Draft, string>} A board is never changed in place, so its key can be kept. */
const keys = new WeakMap();

/**
 * Text that is equal exactly for equal boards.
 * @param {Draft} board
 */
export function keyOf(board) {
  const key = keys.get(board) ?? JSON.stringify(board);
  keys.set(board, key);
  return key;
}

/**
 * @param {Draft} a
 * @param {Draft} b
 */
export function sameBoard(a, b) {
  return keyOf(a) === keyOf(b);
}

/** @param {Draft} board */
export function largestTile(board) {
  return Math.max(0, ...board.flat().filter((cell) => typeof cell === 'number'));
}

/** @param {Draft} board */
export function sumOfTiles(board) {
  return board.flat().filter((cell) => typeof cell === 'number').reduce((a, b) => a + b, 0);
}

/**
 * @param {string} text a whole number, such as 1024, 1,024, 2.0, 3.2E+01 or a full-width ２
 * @returns {number} NaN for anything else
 */
export function readNumber(text) {
  const plain = text.normalize('NFKC').trim();
  const isDecimal = /^\d+(\.\d*)?(e\+?\d+)?$/i.test(plain);
  if (isDecimal && Number.isInteger(Number(plain))) return Number(plain);
  return /^[1-9]\d{0,2}([,.' ]\d{3})+$/.test(plain) ? Number(plain.replace(/\D/g, '')) : NaN;
}

/**
 * @param {string} text
 * @returns {number | string} the tile, 0 for none, or else the text
 */
export function readCell(text) {
  if (/^\s*([._-]|null|none)?\s*$/i.test(text)) return 0;
  const value = readNumber(text);
  return value <= MAX_SUM && 2 ** Math.round(Math.log2(value)) === value ? value : text.trim();
}

/**
 * @param {number} rows
 * @param {number} columns
 * @returns {Problem | null}
 */
export function sizeProblem(rows, columns) {
  if (rows <= MAX_SIDE && columns <= MAX_SIDE) return null;
  const reason = rows > MAX_SIDE ? 'too_many_rows' : 'too_many_columns';
  return { code: 'limit_exceeded', reason, limit: MAX_SIDE, pointer: '/board' };
}

/**
 * A problem for each bad cell, in the server's format. The server itself names only the first.
 * @param {Draft} board
 */
export function cellProblems(board) {
  /** @type {Problem[]} */
  const problems = [];
  let sum = 0;
  board.forEach((line, row) => line.forEach((cell, column) => {
    /** @param {Problem} problem */
    const add = (problem) => problems.push({ ...problem, pointer: cellPointer(row, column) });
    if (typeof cell === 'number') {
      if (sum + cell <= MAX_SUM) sum += cell;
      else add({ code: 'limit_exceeded', reason: 'sum_too_large', limit: MAX_SUM });
    } else if (readNumber(cell) > MAX_SUM) {
      add({ code: 'invalid_tile', reason: 'tile_too_large', limit: MAX_SUM });
    } else {
      add({ code: 'invalid_tile', text: cell });
    }
  }));
  return problems;
}

/**
 * @param {number} row
 * @param {number} column
 */
export function cellPointer(row, column) {
  return `/board/${row}/${column}`;
}

/**
 * @param {Draft} draft
 * @returns {draft is number[][]}
 */
export function isBoard(draft) {
  return cellProblems(draft).length === 0;
}
