// Boards to start from.

/** @import { Board } from './api.js' */
/** @typedef {{ board: Board, budget: string }} Example */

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
function seeded(seed) {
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
    budget: '5',
  },
  sample: { board: [[2, 2, 2], [4, 4, 4], [8, 8, 8]], budget: '5' },
  repeat: { board: [[8, 8, 8], [16, 8, 8], [4, 4, 2]], budget: '5' },
  snake: {
    board: [[0, 0, 0, 0], [8, 4, 2, 2], [16, 32, 64, 128], [0, 1024, 512, 256]],
    budget: 'unlimited',
  },
  wide: { board: randomBoard(4, 8, seeded(12100)), budget: '10' },
  large: { board: randomBoard(20, 20, seeded(12094)), budget: '10' },
};
