// Solving the board. Each report of progress is kept as a result, so stopping loses nothing.
//
// One search runs at a time. It goes on whatever the user edits meanwhile, until it ends, is
// cancelled, or is replaced by another.

import { solve } from './api.js';
import { isBoard, keyOf } from './board.js';
import { hasUsed, offerAfter } from './forecast.js';
import { words } from './language.js';
import { DEFAULT_SECONDS, requestMembers, sameOptions } from './options.js';
import { showSolution } from './playback.js';
import { report } from './requests.js';
import {
  answers, isSettled, resultFor, sameQuestion, shownResult, shownSearch, withResult,
} from './results.js';
import { amend, commit, react, state, update } from './state.js';
import { mistakes } from './work.js';

/** @import { Board, Solution } from './api.js' */
/** @import { Question, Result } from './results.js' */

let controller = new AbortController();

/**
 * The board, if the work has no mistake. Otherwise the user is led to the first one.
 * @returns {Board | null}
 */
export function checkedBoard() {
  const { work } = state;
  if (isBoard(work.board) && mistakes(work).length === 0) return work.board;
  update({ refused: true, typing: null });
  return null;
}

/**
 * A reply of the server's as a result.
 * @param {Question} question
 * @param {Solution} solution
 * @param {boolean} isLast false for a report of progress
 * @returns {Result}
 */
export function resultOf({ board, options }, solution, isLast) {
  const seconds = options.seconds ?? Math.min(DEFAULT_SECONDS, state.longestSeconds);
  // The status is `time_limit` also when the server stops or is overloaded. Only the times tell.
  const ranItsCourse = isSettled(solution, options.anyPath) || hasUsed(solution, seconds);
  const lastEnding = ranItsCourse ? 'finished' : 'cutShort';
  return { key: keyOf(board), options, solution, ending: isLast ? lastEnding : 'interrupted' };
}

/** Keeps the answer that Play mode found for this board and budget, and has not shown so far. */
export function revealGoal() {
  const { goal, results, work } = state;
  if (goal && answers(goal, work)) update({ results: withResult(results, goal) });
}

/** Whether Solve would only start the running search again. */
export function isAlreadySearching() {
  const { search, work } = state;
  return search !== null && sameQuestion(search, work) && sameOptions(search.options, work.options);
}

function stop() {
  controller.abort();
  update({ search: null });
}

export async function startSearch() {
  const board = checkedBoard();
  if (!board) return;
  if (isAlreadySearching()) {
    amend({ mode: 'watch' });
    update({ remark: () => words.alreadySearching });
    return;
  }
  revealGoal();
  const question = { board, options: state.work.options };
  const earlierPath = resultFor(state.results, question)?.solution.path;
  const search = { ...question, earlierPath, progress: null };
  const replacesAnother = state.search !== null;
  controller.abort();
  controller = new AbortController();
  const { signal } = controller;
  update({ search, work: { ...state.work, mode: 'watch' } });
  update({ failure: null, remark: replacesAnother ? () => words.searchReplaced : null });
  try {
    const solution = await solve(board, requestMembers(question.options), signal, (progress) => {
      const results = withResult(state.results, resultOf(question, progress, false));
      update({ results, search: { ...search, progress } });
    });
    const isWatched = shownSearch(state) && state.work.mode === 'watch';
    const results = withResult(state.results, resultOf(question, solution, true));
    update({ results, search: null, remark: null });
    if (isWatched) showSolution();
  } catch (error) {
    if (!signal.aborted) stop();
    report(error, startSearch);
  }
}

export function cancelSearch() {
  if (!state.search) return;
  const hasAnswerToShow = shownSearch(state) && shownResult(state);
  stop();
  update({ remark: hasAnswerToShow ? null : () => words.cancelled });
}

/** What Think longer would do now, or null if it has nothing to do. */
export function presentOffer() {
  const result = shownSearch(state) ? null : shownResult(state);
  return result && offerAfter(result, state.work.options, state.longestSeconds);
}

/** Searches with the options in the form, and the time limit on offer. */
export function thinkLonger() {
  const offer = presentOffer();
  if (!offer || !checkedBoard()) return;
  if (offer.seconds === null) {
    amend({ mode: 'watch' }); // whose status says what else to try
    return;
  }
  commit({ options: { ...state.work.options, seconds: offer.seconds } });
  startSearch();
}

react((now) => [now.work.mode, shownResult(now), shownSearch(now)], () => {
  const isEmpty = !shownResult(state) && !shownSearch(state);
  if (state.work.mode === 'watch' && isEmpty) amend({ mode: 'edit' });
});
