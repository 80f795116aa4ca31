// A board and its options in an address: #board=2-2-0.4-4-8&moves=5&time=10&path=any

import { fillBoard, MAX_SIDE, readCell, sizeProblem } from './board.js';
import { DEFAULT_OPTIONS, isTimeLimit, requestMembers } from './options.js';
import { mistakes, newWork } from './work.js';

/** @import { Problem } from './api.js' */
/** @import { Work } from './work.js' */

const MISSING_CELL = '?';
const BAD_TIME = { code: 'invalid_option', pointer: '/time_limit_ms' };

/** @param {Work} work */
export function hashOf({ board, options, brokenLink }) {
  return brokenLink?.hash ?? `#${new URLSearchParams({
    board: board.map((row) => row.join('-')).join('.'),
    moves: String(requestMembers(options).max_moves),
    ...(options.seconds !== null && { time: String(options.seconds) }),
    ...(options.anyPath && { path: 'any' }),
  })}`;
}

/**
 * @param {string[][]} rows
 * @returns {Problem | null}
 */
function shapeProblem(rows) {
  const expected = rows[0].length;
  const odd = rows.findIndex((row) => row.length !== expected);
  if (odd < 0) return sizeProblem(rows.length, expected);
  return { code: 'ragged_rows', pointer: `/board/${odd}`, found: rows[odd].length, expected };
}

/**
 * A link with a mistake still gives as much of its board as can be read, and sets `brokenLink`.
 * @param {string} hash
 * @returns {Work | null} null if it holds no board
 */
export function readLink(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const rows = fields.get('board')?.split('.').map((row) => row.split('-'));
  if (!rows) return null;

  const seconds = Number(fields.get('time'));
  const isTime = isTimeLimit(seconds);
  const board = fillBoard(Math.min(rows.length, MAX_SIDE), Math.min(rows[0].length, MAX_SIDE),
    (row, column) => readCell(rows[row][column] ?? MISSING_CELL));
  const work = newWork(board, {
    moves: fields.get('moves') ?? DEFAULT_OPTIONS.moves,
    seconds: isTime ? seconds : null,
    anyPath: fields.get('path') === 'any',
  });
  const badTime = fields.has('time') && !isTime ? BAD_TIME : null;
  const problem = shapeProblem(rows) ?? mistakes(work).at(0) ?? badTime;
  return problem ? { ...work, brokenLink: { hash, problem } } : work;
}
