// Pasting, into the page or into its dialog.
//
// A paste replaces the board, with two exceptions. One row or column is laid over the board from
// the focused cell. So is a block of spreadsheet cells, unless the focused cell is the first.

import { isBoard, sizeProblem } from './board.js';
import { button, find, write } from './dom.js';
import { loadPasted } from './edit.js';
import { focusedCell } from './editor.js';
import { words } from './language.js';
import { pastedCommand } from './pasted-request.js';
import { isOneCell, pastedCells, pastedLink } from './pasted.js';
import { explain } from './problems.js';
import { readBoards } from './reading.js';
import { problemOf } from './requests.js';
import { commit, draw, react, state, update } from './state.js';
import { overlaid } from './work.js';

/** @import { Problem } from './api.js' */
/** @import { Draft } from './board.js' */
/** @import { PastedBoard } from './reading.js' */

const dialog = find('#paste-dialog', HTMLDialogElement);
const field = find('#paste-text', HTMLTextAreaElement);

let reading = new AbortController();

/**
 * Selects the word at a place in the dialog's text, and scrolls it into view.
 * @param {number} line from 1
 * @param {number} column in characters, from 1
 */
function showPlace(line, column) {
  const text = field.value;
  const lines = text.split('\n');
  const characters = [...lines[line - 1] ?? ''];
  const before = characters.slice(0, column - 1).join('');
  const start = [...lines.slice(0, line - 1), before].join('\n').length;
  const word = /^[^\s,;\]}]*/.exec(characters.slice(column - 1).join(''))?.[0] ?? '';

  // A text area cannot say where a character is, but it can say how wide a text is.
  field.value = before + word;
  const overflow = field.scrollWidth - field.clientWidth;
  field.value = text;
  field.setSelectionRange(start, start + Math.max(1, word.length));
  field.scrollTo({
    top: (line - 0.5) * parseFloat(getComputedStyle(field).lineHeight) - field.clientHeight / 2,
    left: overflow > 0 ? overflow + field.clientWidth / 2 : 0,
  });
}

/**
 * Shows text that could not be used, to be corrected and tried again.
 * @param {string} text
 * @param {Problem} problem
 */
export function offerCorrection(text, problem) {
  field.value = text;
  update({ pasteProblem: problem });
  if (!dialog.open) dialog.showModal();
  field.focus();
  if (problem.line) showPlace(problem.line, problem.column ?? 1);
}

/** @param {PastedBoard[]} boards */
function accept(boards) {
  dialog.close();
  if (boards.length > 1) update({ pastedBoards: boards });
  loadPasted(boards[0]);
}

/**
 * @param {string} text
 * @param {Problem} problem in the body of the curl command that `text` is
 * @param {string} body
 * @returns {Problem} the same, with its place counted in the whole command
 */
function placedInCommand(text, problem, body) {
  const start = text.indexOf(body); // not found if the command has escapes in it
  const { line, column = 1 } = problem;
  if (!line || start < 0) return { ...problem, line: undefined };
  const above = text.slice(0, start).split('\n');
  const indent = line === 1 ? [...above[above.length - 1]].length : 0;
  return { ...problem, line: line + above.length - 1, column: column + indent };
}

/**
 * The server stops at the first bad tile, but the grid can mark them all.
 * @param {string} text
 * @param {Problem} problem why the server refused it
 * @returns {PastedBoard | null} null unless the text is plain rows, and only tiles are wrong
 */
function withBadCells(text, { code, reason = '' }) {
  const isAboutTile = code === 'invalid_tile' && !['packed', 'left_out'].includes(reason);
  const board = isAboutTile && pastedCells(text)?.cells;
  if (!board || isBoard(board)) return null;
  const [rows, columns] = [board.length, board[0].length];
  const notes = rows === columns ? [] : [{ code: 'not_square', rows, columns }];
  return sizeProblem(rows, columns) ? null : { board, options: null, notes };
}

/** @param {string} text */
async function pasteBoard(text) {
  reading.abort();
  reading = new AbortController();
  update({ pasteProblem: null });
  const command = pastedCommand(text);
  const link = command ? null : pastedLink(text);
  if (link) {
    if (link.brokenLink) offerCorrection(text, link.brokenLink.problem);
    else accept([link]);
    return;
  }
  const body = command ? command.body : text;
  if (body === null) {
    offerCorrection(text, { code: 'board_not_in_command' });
    return;
  }
  try {
    accept(await readBoards(body, command, reading.signal));
  } catch (error) {
    const problem = problemOf(error);
    if (!problem) return;
    const marked = withBadCells(text, problem);
    if (marked) accept([marked]);
    else offerCorrection(text, command ? placedInCommand(text, problem, body) : problem);
  }
}

/**
 * @param {string} text
 * @param {Draft} range its cells
 * @param {number[]} place the focused cell's row and column
 */
function pasteRange(text, range, place) {
  const [rows, columns] = [range.length, range[0].length];
  const isBlock = rows > 1 && columns > 1;
  const problem = sizeProblem(place[0] + rows, place[1] + columns);
  if (isBlock && place[0] === 0 && place[1] === 0) {
    pasteBoard(text);
  } else if (problem) {
    offerCorrection(text, problem);
  } else {
    const note = { code: isBlock ? 'block_overlaid' : 'line_overlaid', rows, columns };
    commit({ ...overlaid(state.work, place, range), notes: [note] });
  }
}

document.addEventListener('paste', (event) => {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  // The budget's field takes anything but a board, which has several lines, tabs, brackets or a #.
  const isBudget = document.activeElement?.matches('#other-budget') && !/[\n\t[{#]/.test(text.trim());
  if (isOneCell(text) || isBudget || dialog.open) return;
  event.preventDefault();
  const place = focusedCell();
  const plain = pastedCells(text);
  if (place && plain?.isRange) pasteRange(text, plain.cells, place);
  else pasteBoard(text);
});

button('#paste', () => {
  update({ pasteProblem: null });
  dialog.showModal();
  field.select();
});
button('#paste-close', () => {
  reading.abort();
  dialog.close();
});
dialog.addEventListener('cancel', () => reading.abort());
find('#paste-form', HTMLFormElement).addEventListener('submit', (event) => {
  event.preventDefault();
  pasteBoard(field.value);
});

react(({ work }) => [work.board], () => reading.abort());

draw(({ pasteProblem, waiting }) => [pasteProblem, waiting > 0], () => {
  const { pasteProblem, waiting } = state;
  write('#paste-problem', ...(pasteProblem ? explain(pasteProblem) : []));
  write('#paste-waiting', waiting > 0 ? words.waiting : '');
});
