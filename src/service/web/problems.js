// Puts a problem into words: where it is, and what is wrong there.

import { create } from './dom.js';
import { words } from './language.js';
import { MAX_MOVES } from './options.js';
import { causeOf } from './wording.js';

/** @import { Problem } from './api.js' */

/**
 * The label of the form's field that a problem points at.
 * @param {Problem} problem
 */
function fieldOf({ pointer }) {
  if (pointer === '/max_moves') return words.labels.numberOfMoves;
  return pointer === '/time_limit_ms' ? words.labels.timeLimit : undefined;
}

/** @param {Problem} problem */
function placeOf(problem) {
  if (problem.line) return words.place(problem.line, problem.column);
  const [, row, column] = /^\/board\/(\d+)(?:\/(\d+))?$/.exec(problem.pointer ?? '') ?? [];
  if (column) return words.cell(Number(row) + 1, Number(column) + 1);
  return row ? words.row(Number(row) + 1) : fieldOf(problem);
}

/**
 * The page knows better than the server what its own fields take.
 * @param {Problem} problem
 */
function fieldCauseOf({ line, reason, pointer, limit }) {
  if (line || reason) return null;
  if (pointer === '/max_moves') return words.wantsRange(MAX_MOVES);
  if (pointer === '/time_limit_ms') return limit ? words.wantsTime(limit / 1000) : words.notATime;
  return null;
}

/**
 * @param {Problem} problem
 * @param {string} [source] what it was found in
 */
export function explain(problem, source) {
  const item = problem.item && words.boardNumber(problem.item);
  const place = [source, item, placeOf(problem)].filter(Boolean).join(' · ');
  const cause = fieldCauseOf(problem) ?? causeOf(problem, words.problems, words.code);
  return place ? [create('strong', {}, `${place}: `), cause] : [cause];
}
