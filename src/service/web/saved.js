// The formats in which the user's work and results are stored, today's and those of past releases.

import { DIRECTIONS } from './api.js';
import { keyOf, MAX_SIDE } from './board.js';
import { twoReadings } from './options.js';
import { ENDINGS } from './results.js';
import { is, listOf, oneOf, orNull, shaped } from './storage.js';
import { MODES } from './work.js';

/** @import { Options } from './options.js' */
/** @import { Check, Format } from './storage.js' */

/** @type {(check: Check) => Check} */
const rowsOf = (check) => (value) => {
  /** @type {Check} */
  const fits = (list) => list.length > 0 && list.length <= MAX_SIDE;
  return listOf(listOf(check))(value) && fits(value) && fits(value[0])
    && listOf((row) => row.length === value[0].length)(value);
};

const isDraft = rowsOf((cell) => is('number')(cell) || is('string')(cell));
const isPath = listOf(oneOf(DIRECTIONS));
const isProblem = shaped({ code: is('string') });
const isOptions = shaped({
  moves: is('string'), seconds: orNull(is('number')), anyPath: is('boolean'),
});
const outcome = { max_tile: is('number'), path: isPath, status: is('string') };

const isResult = shaped({
  key: is('string'),
  options: isOptions,
  solution: shaped({
    ...outcome,
    upper_bound: is('number'),
    timing: shaped({ solve_us: is('number'), total_us: is('number') }),
    stats: shaped({ nodes: is('number') }),
  }),
  ending: oneOf(ENDINGS),
});

const isWork = shaped({
  board: isDraft,
  uncropped: orNull(isDraft),
  options: isOptions,
  mode: oneOf(MODES),
  game: orNull(shaped({
    board: rowsOf(is('number')), score: is('number'), path: isPath, plan: orNull(shaped(outcome)),
  })),
  brokenLink: orNull(shaped({ hash: is('string'), problem: isProblem })),
  notes: listOf(isProblem),
});

/**
 * Version 1 read the budget 10.000 as 10, so that is what its results and games are for.
 * @param {Options} options
 */
function optionsOfVersion1(options) {
  return { ...options, moves: String(twoReadings(options.moves)?.[0] ?? options.moves) };
}

/** @param {any} old a work of version 1, which had no notes */
function workOfVersion1({ board, uncropped, options, mode, game, brokenLink }) {
  return {
    board, uncropped, options: optionsOfVersion1(options), mode, game, brokenLink, notes: [],
  };
}

/** @param {any[]} works of version 1, each of which held its own result */
function resultsOfVersion1(works) {
  return works.filter(({ result }) => result !== null).map(({ board, result }) => ({
    key: keyOf(board),
    options: optionsOfVersion1(result.options),
    solution: result.solution,
    ending: result.finished ? 'finished' : 'interrupted',
  }));
}

/** @type {Format} One entry of the browser's history. */
export const ENTRY = {
  version: 2,
  check: shaped({ work: isWork, results: listOf(isResult), previous: is('string') }),
  upgrades: {
    1: ({ work, previous }) =>
      ({ work: workOfVersion1(work), results: resultsOfVersion1([work]), previous }),
  },
};

/** @type {Format} What a tab keeps through a reload. */
export const SESSION = {
  version: 2,
  check: shaped({
    hash: is('string'),
    work: isWork,
    past: listOf(isWork),
    future: listOf(isWork),
    results: listOf(isResult),
    pastedBoards: listOf(shaped({
      board: isDraft, options: orNull(isOptions), notes: listOf(isProblem),
    })),
  }),
  upgrades: {
    1: ({ hash, work, past, future }) => ({
      hash,
      work: workOfVersion1(work),
      past: past.map(workOfVersion1),
      future: future.map(workOfVersion1),
      results: resultsOfVersion1([...past, ...future, work]),
      pastedBoards: [],
    }),
  },
};
