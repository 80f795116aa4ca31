// Boards to start from.

import { fillBoard } from './board.js';

/** @import { Board } from './api.js' */
/** @typedef {{ board: Board, moves: string }} Example */

/**
 * A quarter empty. Small boards get few kinds of tile, so that there is something to merge.
 * @param {number} rows
 * @param {number} columns
 */
export function randomBoard(rows, columns, random = Math.random) {
  const kinds = Math.min(10, 2 + Math.round(Math.sqrt(rows * columns) / 2));
  return fillBoard(rows, columns, () => (random() < 0.25 ? 0 : 2 << Math.floor(random() * kinds)));
}

/**
 * Lehmer's generator: the same numbers on every visit.
 * @param {number} seed
 */
export function seeded(seed) {
  const modulus = 2 ** 31 - 1;
  let state = seed;
  return () => {
    state = state * 48271 % modulus;
    return state / modulus;
  };
}

/** @type {Record<keyof typeof import('./english.js').english.examples, Example>} */
export const examples = {
  warmUp: {
    board: [[2, 32, 0, 2], [0, 128, 16, 0], [2, 4, 0, 64], [8, 0, 16, 0]],
    moves: '5',
  },
  sample: { board: [[2, 2, 2], [4, 4, 4], [8, 8, 8]], moves: '5' },
  repeat: { board: [[8, 8, 8], [16, 8, 8], [4, 4, 2]], moves: '5' },
  snake: {
    board: [[0, 0, 0, 0], [8, 4, 2, 2], [16, 32, 64, 128], [0, 1024, 512, 256]],
    moves: 'unlimited',
  },
  wide: { board: randomBoard(4, 8, seeded(12100)), moves: '10' },
  large: { board: randomBoard(20, 20, seeded(12094)), moves: '10' },
};
