// The boards along a solution's path, and on each the tiles that end up in the winning tile.

import { replay } from './api.js';
import { largestTile, MAX_SIDE } from './board.js';

/** @import { Board, Direction, Position, Step } from './api.js' */
/** @import { Draft } from './board.js' */

/**
 * One frame for the start, and one after each move. `marked` holds the cellNumber of each tile
 * that ends up in the winning tile.
 * @typedef {(Position & { step?: Step, marked: Set<number> })[]} Timeline
 */

/** @param {number[]} place a row and a column */
export function cellNumber([row, column]) {
  return row * MAX_SIDE + column;
}

/**
 * The row and column of the first of the largest tiles.
 * @param {Draft} board
 */
export function placeOfLargest(board) {
  const tile = largestTile(board);
  const row = board.findIndex((line) => line.includes(tile));
  return [row, board[row].indexOf(tile)];
}

/**
 * @param {Board} board
 * @param {Direction[]} path
 * @param {AbortSignal} signal
 * @returns {Promise<Timeline>}
 */
export async function fetchTimeline(board, path, signal) {
  const start = { board, score: 0 };
  const steps = await replay(start, path, signal);

  // Walk back from the winning tile, through every merge that fed it.
  let marked = new Set([cellNumber(placeOfLargest((steps.at(-1) ?? start).board))]);
  const frames = steps.toReversed().map((step) => {
    const frame = { board: step.board, score: step.score, step, marked };
    const parts = step.tiles.filter(({ to }) => frame.marked.has(cellNumber(to)));
    marked = new Set(parts.map(({ from }) => cellNumber(from)));
    return frame;
  });
  return [{ ...start, marked }, ...frames.reverse()];
}
