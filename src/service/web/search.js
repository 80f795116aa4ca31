// Solving the board. Each report of progress becomes the result, so stopping keeps the best so far.

import { solve } from './api.js';
import { isBoard } from './board.js';
import { words } from './language.js';
import { DEFAULT_SECONDS, LONGER_SECONDS, requestMembers } from './options.js';
import { showSolution } from './playback.js';
import { report } from './requests.js';
import { amend, commit, react, state, update } from './state.js';
import { compareSolutions, mistakes, resultFor } from './work.js';

/** @import { Board } from './api.js' */
/** @import { Options } from './options.js' */
/** @import { Result } from './work.js' */

let controller = new AbortController();

/**
 * The board, if the work has no mistake. Otherwise the user is led to the first.
 * @returns {Board | null}
 */
export function checkedBoard() {
  const { work } = state;
  if (isBoard(work.board) && mistakes(work).length === 0) return work.board;
  update({ refused: true, typing: null });
  return null;
}

/**
 * A new search starts from nothing, so an earlier solution stays until it is matched.
 * @param {Result} result
 */
export function keepResult(result) {
  const earlier = resultFor(state.work.result, result.options)?.solution;
  const isWorse = earlier && compareSolutions(earlier, result.solution) < 0;
  amend({ result: isWorse ? { ...result, solution: earlier } : result });
}

function stop() {
  controller.abort();
  update({ search: null });
}

export async function startSearch() {
  const board = checkedBoard();
  if (!board) return;
  const { options } = state.work;
  controller.abort();
  controller = new AbortController();
  const { signal } = controller;
  update({ search: { options, progress: null }, failure: null, remark: null });
  amend({ mode: 'watch' });
  try {
    const solution = await solve(board, requestMembers(options), signal, (progress) => {
      keepResult({ options, solution: progress, finished: false });
      update({ search: { options, progress } });
    });
    keepResult({ options, solution, finished: true });
    stop();
    if (state.work.mode === 'watch') showSolution();
  } catch (error) {
    if (!signal.aborted) stop();
    report(error, startSearch);
  }
}

export function cancelSearch() {
  if (!state.search) return;
  stop();
  update({ remark: () => words.cancelled });
}

/**
 * @param {Result} result
 * @returns {Options | null} the next time limit up, if the result's ran out and there is one
 */
export function longerOptions({ options, solution, finished }) {
  const isSettled = solution.status === 'optimal' && (solution.shortest || options.anyPath);
  const seconds = LONGER_SECONDS.find((limit) => limit > (options.seconds ?? DEFAULT_SECONDS));
  return finished && !isSettled && seconds ? { ...options, seconds } : null;
}

export function thinkLonger() {
  const options = state.work.result && longerOptions(state.work.result);
  if (!options) return;
  commit({ options });
  startSearch();
}

react(({ work }) => [work.board], stop);

react(({ work, search }) => [work, search], () => {
  const { work, search } = state;
  if (work.mode === 'watch' && !work.result && !search) amend({ mode: 'edit' });
});
