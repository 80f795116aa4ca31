// Puts a problem into words: where it is, and what is wrong there.

import { create } from './dom.js';
import { english } from './english.js';
import { words } from './language.js';
import { MAX_MOVES } from './options.js';

/** @import { Problem } from './api.js' */

/**
 * The label of the field that a problem points at.
 * @param {Problem} problem
 */
function fieldOf({ pointer }) {
  if (pointer === '/max_moves') return words.labels.numberOfMoves;
  return pointer === '/time_limit_ms' ? words.labels.timeLimit : undefined;
}

/** @param {Problem} problem */
function placeOf(problem) {
  if (problem.line && problem.column) return words.place(problem.line, problem.column);
  const [, row, column] = /^\/board\/(\d+)(?:\/(\d+))?$/.exec(problem.pointer ?? '') ?? [];
  if (column) return words.cell(Number(row) + 1, Number(column) + 1);
  return row ? words.row(Number(row) + 1) : fieldOf(problem);
}

/**
 * The server's detail is the most exact account, but it is English and knows nothing of the page.
 * @param {Problem} problem
 */
function causeOf(problem) {
  const { code, reason = code, detail, line, pointer, limit } = problem;
  if (!line && fieldOf(problem)) {
    if (pointer === '/max_moves') return words.wantsRange(MAX_MOVES);
    return limit ? words.wantsTime(limit / 1000) : words.notATime;
  }
  const isReworded = Object.hasOwn(english.problems, problem.reason ?? '');
  if (detail && words === english && !isReworded) return detail;
  const known = [reason, code].find((name) => Object.hasOwn(words.problems, name));
  return known ? words.problems[known](problem) : words.refused;
}

/**
 * @param {Problem} problem
 * @param {string} [source] what it was found in
 */
export function explain(problem, source) {
  const place = [source, placeOf(problem)].filter(Boolean).join(' · ');
  return [...(place ? [create('strong', {}, `${place}: `)] : []), causeOf(problem)];
}
