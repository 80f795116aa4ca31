// Tells what went wrong, and where.

import { Failure } from './api.js';
import { create, find } from './dom.js';
import { english } from './english.js';
import { inEachLanguage, words } from './language.js';

/** @import { Problem } from './api.js' */

/**
 * The row and column, from 0, that a problem points at.
 * @param {Problem} problem
 */
export function cellOf(problem) {
  const match = /^\/board\/(\d+)\/(\d+)$/.exec(problem.pointer ?? '');
  return match && { row: Number(match[1]), column: Number(match[2]) };
}

/** @param {Problem} problem */
function placeOf(problem) {
  if (problem.line && problem.column) return words.place(problem.line, problem.column);
  const cell = cellOf(problem);
  if (cell) return words.cell(cell.row + 1, cell.column + 1);
  const row = /^\/board\/(\d+)$/.exec(problem.pointer ?? '');
  return row && words.row(Number(row[1]) + 1);
}

/**
 * The server's detail is the most exact account, so other languages keep it as a second line.
 * @param {Problem} problem
 */
function explain({ code, detail }) {
  const known = Object.hasOwn(words.problems, code) ? words.problems[code] : undefined;
  if (!detail) return [known ?? words.refused];
  if (words === english) return [detail];
  return [known ?? words.refused, create('small', { lang: english.code }, detail)];
}

export class Notice {
  #element;
  /** @type {Problem | null} */
  #problem = null;
  #fromLink = false;

  /** @param {string} selector */
  constructor(selector) {
    this.#element = find(selector, HTMLElement);
    inEachLanguage(() => this.#render());
  }

  /**
   * Shows a failed request and returns its problem. A cancelled request is no failure.
   * @param {unknown} error
   */
  report(error, { fromLink = false } = {}) {
    if (error instanceof DOMException && error.name === 'AbortError') return null;
    if (!(error instanceof Failure)) throw error;
    this.#problem = error.problem;
    this.#fromLink = fromLink;
    this.#render();
    this.#element.scrollIntoView({ block: 'nearest' });
    return error.problem;
  }

  clear() {
    this.#problem = null;
    this.#render();
  }

  #render() {
    this.#element.replaceChildren();
    if (!this.#problem) return;
    const place = [this.#fromLink && words.badLink, placeOf(this.#problem)].filter(Boolean);
    if (place.length > 0) this.#element.append(create('strong', {}, `${place.join(' · ')}: `));
    this.#element.append(...explain(this.#problem));
  }
}

/** The notice under the board. */
export const notice = new Notice('#problem');
