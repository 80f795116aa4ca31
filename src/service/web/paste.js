// Pasting, into the page or its dialog: a range fills cells, and anything else replaces the board.

import { readBoard } from './api.js';
import { isBoard, sizeProblem } from './board.js';
import { announce, button, find, write } from './dom.js';
import { loadBoard } from './edit.js';
import { focusedCell } from './editor.js';
import { words } from './language.js';
import { isOneCell, pastedCells, pastedCommand, pastedLink } from './pasted.js';
import { explain } from './problems.js';
import { problemOf } from './requests.js';
import { commit, draw, react, state, update } from './state.js';
import { filled } from './work.js';

/** @import { Problem } from './api.js' */
/** @import { Draft } from './board.js' */

const dialog = find('#paste-dialog', HTMLDialogElement);
const field = find('#paste-text', HTMLTextAreaElement);

let reading = new AbortController();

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
  const { line, column } = problem;
  if (!line || !column) return;
  const lines = field.value.split('\n');
  const characters = [...lines[line - 1] ?? ''];
  const start = [...lines.slice(0, line - 1), characters.slice(0, column - 1).join('')].join('\n');
  const culprit = /^[^\s,;\]}]*/.exec(characters.slice(column - 1).join(''))?.[0] ?? '';
  field.setSelectionRange(start.length, start.length + Math.max(1, culprit.length));
}

/** @param {Draft} board */
function accept(board, options = state.work.options) {
  dialog.close();
  loadBoard(board, options);
}

/** @param {string} text */
async function pasteBoard(text) {
  reading.abort();
  reading = new AbortController();
  update({ pasteProblem: null });
  const link = pastedLink(text);
  if (link) {
    if (link.brokenLink) offerCorrection(text, link.brokenLink.problem);
    else accept(link.board, link.options);
    return;
  }
  const command = pastedCommand(text);
  try {
    accept(await readBoard(command?.request ?? text, reading.signal), command?.options);
  } catch (error) {
    const problem = problemOf(error);
    // The server stops at the first bad tile. In the grid, all of them are marked.
    const cells = problem?.code === 'invalid_tile' && pastedCells(text)?.cells;
    if (cells && !isBoard(cells) && !sizeProblem(cells.length, cells[0].length)) accept(cells);
    else if (problem) offerCorrection(command?.request ?? text, problem);
  }
}

/**
 * @param {string} text
 * @param {Draft} range its cells
 * @param {number[]} place
 */
function pasteRange(text, range, place) {
  const { board } = state.work;
  const [rows, columns] = [range.length, range[0].length];
  const isWhole = rows >= board.length && columns >= board[0].length;
  const [top, left] = isWhole ? [0, 0] : place;
  const problem = sizeProblem(top + rows, left + columns);
  if (problem) {
    offerCorrection(text, problem);
  } else {
    commit(filled(state.work, range, top, left));
    announce(words.pasted(rows, columns));
  }
}

document.addEventListener('paste', (event) => {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (isOneCell(text) || dialog.open || document.activeElement?.matches('#other-budget')) return;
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
