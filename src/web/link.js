// A board and its options in the address: #board=2-2-0.4-4-8&moves=5&path=any

/** @import { Board, Options } from './api.js' */

/**
 * @param {Board} board
 * @param {Options} options
 */
export function linkTo(board, options) {
  const url = new URL(location.href);
  url.hash = String(new URLSearchParams({
    board: board.map((row) => row.join('-')).join('.'),
    moves: String(options.max_moves),
    ...(options.shortest === false && { path: 'any' }),
  }));
  return url.href;
}

/** What the address holds, if anything. The cells stay text until the server has read them. */
export function readLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const board = fields.get('board');
  if (board === null) return null;
  return {
    draft: board.split('.').map((row) => row.split('-')),
    budget: fields.get('moves') ?? '5',
    anyPath: fields.get('path') === 'any',
  };
}
