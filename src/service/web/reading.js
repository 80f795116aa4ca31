// Has the server read a pasted text into boards.
//
// A request holds one board. Given more, the server refuses, and names the line at which the second
// starts. So the page cuts the text at that line, and asks again about each part.

import { Failure, readBoard } from './api.js';
import { DEFAULT_OPTIONS } from './options.js';
import { pastedOptions, readingMembers } from './pasted-request.js';
import { ifPossible } from './storage.js';

/** @import { Problem } from './api.js' */
/** @import { Draft } from './board.js' */
/** @import { Options } from './options.js' */
/** @import { Command } from './pasted-request.js' */

/**
 * @typedef {object} PastedBoard
 * @property {Draft} board
 * @property {Options | null} options those that came with it
 * @property {Problem[]} notes
 */

/** @typedef {(text: string) => Promise<PastedBoard>} Reader */

const MOST_BOARDS = 50; // each costs two requests

/**
 * The items of a JSON array of boards or requests, as /batch takes it.
 * @param {string} text
 * @returns {string[] | null}
 */
function batchItems(text) {
  const items = ifPossible(() => JSON.parse(text));
  const isBatch = Array.isArray(items) && items.length > 0
    && items.every((item) => item?.board || Array.isArray(item?.[0]));
  return isBatch ? items.map((item) => JSON.stringify(item)) : null;
}

/**
 * @param {string[]} items
 * @param {Reader} read
 */
async function readItems(items, read) {
  const boards = [];
  for (const [index, item] of items.slice(0, MOST_BOARDS + 1).entries()) {
    boards.push(await read(item).catch((error) => {
      if (!(error instanceof Failure)) throw error;
      // The line is one of the item as rewritten here, so name the item instead.
      throw new Failure({ ...error.problem, line: undefined, item: index + 1 });
    }));
  }
  return boards;
}

/**
 * The line at which the server refused a text, counted from 0, if it did so for this reason.
 * @param {unknown} error
 * @param {string} reason
 * @param {number} least an earlier line would lead in a circle
 * @throws the error, if it is any other
 */
function lineOf(error, reason, least) {
  const problem = error instanceof Failure ? error.problem : null;
  const line = (problem?.line ?? 0) - 1;
  if (problem?.reason !== reason || line < least) throw error;
  return line;
}

/**
 * @param {string} text
 * @param {Reader} read
 */
async function readInParts(text, read) {
  const lines = text.split(/\r\n?|\n/);
  // Blank lines stand in for the earlier parts, so that messages count lines as the user does.
  /** @type {(from: number, to?: number) => Promise<PastedBoard>} */
  const readLines = (from, to) => read('\n'.repeat(from) + lines.slice(from, to).join('\n'));
  const boards = [];
  let start = 0;
  while (boards.length <= MOST_BOARDS) {
    try {
      return [...boards, await readLines(start)];
    } catch (error) {
      const next = lineOf(error, 'several_boards', start + 1);
      // A count of boards above the first is wrong for that board alone, so it is left out.
      boards.push(await readLines(start, next)
        .catch((refusal) => readLines(lineOf(refusal, 'count', start) + 1, next)));
      start = next;
    }
  }
  return boards;
}

/**
 * Each of several boards gets a note that says which one it is.
 * @param {string} text
 * @param {Command | null} command the curl command that the text is the body of
 * @param {AbortSignal} signal
 * @returns {Promise<PastedBoard[]>} at least one
 */
export async function readBoards(text, command, signal) {
  /** @type {Reader} */
  async function read(part) {
    const { start, warnings = [] } = await readBoard(part, readingMembers(command), signal);
    const { options, notes } = pastedOptions(part, command);
    return { board: start, options, notes: [...warnings, ...notes] };
  }

  const items = batchItems(text);
  const boards = await (items ? readItems(items, read) : readInParts(text, read));
  if (boards.length === 1) return boards;
  const code = boards.length > MOST_BOARDS ? 'one_of_too_many' : 'one_of_several';
  // Otherwise a board without options would keep those of the board that was picked before it.
  const fallback = boards.some(({ options }) => options) ? DEFAULT_OPTIONS : null;
  return boards.slice(0, MOST_BOARDS).map(({ board, options, notes }, index, kept) => ({
    board,
    options: options ?? fallback,
    notes: [...notes, { code, found: index + 1, limit: kept.length }],
  }));
}
