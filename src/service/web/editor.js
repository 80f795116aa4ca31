// The grid in which a board is typed, as in a spreadsheet.

import { cellPointer, cellProblems, readCell } from './board.js';
import { create, fillIn, find, markInvalid } from './dom.js';
import { cellSide, Grid } from './grid.js';
import { words } from './language.js';
import { commit, draw, state, update } from './state.js';
import { withCell } from './work.js';

const grid = new Grid('#editor', 'gridcell', createInput);

/** The row and column that the Tab key enters at: the last to have had the focus. */
let cursor = [0, 0];

/** @returns {number[] | null} the row and column that have the focus */
export function focusedCell() {
  return document.activeElement === inputAt(cursor) ? cursor : null;
}

/**
 * @param {number[]} place
 * @returns {HTMLInputElement | undefined}
 */
function inputAt([row, column]) {
  return grid.cells[row]?.[column]?.companion;
}

/** @param {number[]} place */
function moveCursor(place) {
  inputAt(cursor)?.setAttribute('tabindex', '-1');
  cursor = inputAt(place) ? place : [0, 0];
  inputAt(cursor)?.setAttribute('tabindex', '0');
}

/**
 * @param {number} row
 * @param {number} column
 */
function createInput(row, column) {
  const input = create('input', {
    inputmode: 'numeric', enterkeyhint: 'next', autocomplete: 'off', tabindex: '-1',
  });
  input.addEventListener('focus', () => {
    moveCursor([row, column]);
    input.select();
  });
  input.addEventListener('blur', () => update({ typing: null }));
  input.addEventListener('input', () => {
    const cell = readCell(input.value);
    if (cell === state.work.board[row][column]) return;
    commit(withCell(state.work, [row, column], cell), cellPointer(row, column));
  });
  input.addEventListener('keydown', (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
    const place = destination(event, input, row, column);
    const target = event.key === 'Escape' ? find('#paste', HTMLElement) : place && inputAt(place);
    // Past either end, Tab leaves the grid as it would any field.
    if (target || (place && event.key !== 'Tab')) event.preventDefault();
    target?.focus();
  });
  return input;
}

/**
 * The cell to which a key leads. Left and right first move the caret through the text.
 * @param {KeyboardEvent} event
 * @param {HTMLInputElement} input
 * @param {number} row
 * @param {number} column
 */
function destination({ key, shiftKey }, input, row, column) {
  if (['Tab', 'Enter', ' '].includes(key)) {
    const width = grid.cells[0].length;
    const index = row * width + column + (shiftKey ? -1 : 1);
    return [Math.floor(index / width), index % width];
  }
  if (shiftKey) return null;
  switch (key) {
    case 'ArrowUp': return [row - 1, column];
    case 'ArrowDown': return [row + 1, column];
    case 'ArrowLeft': return input.selectionStart === 0 ? [row, column - 1] : null;
    case 'ArrowRight': return input.selectionEnd === input.value.length ? [row, column + 1] : null;
    default: return null;
  }
}

/** Pointers to the bad cells. One that is being typed is spared: 12 may become 128. */
function badCells() {
  const pointers = cellProblems(state.work.board).map(({ pointer }) => pointer);
  return new Set(pointers.filter((pointer) => pointer !== state.typing));
}

draw(({ work, typing }) => [work.mode === 'edit' && work.board, typing, cellSide()], () => {
  const { board, mode } = state.work;
  if (mode !== 'edit') return;
  const hadFocus = focusedCell();
  const bad = badCells();
  grid.paint(board);
  grid.forEach(({ companion: input }, row, column) => {
    const cell = board[row][column];
    const label = words.cell(row + 1, column + 1);
    if (input.getAttribute('aria-label') !== label) input.setAttribute('aria-label', label);
    markInvalid(input, bad.has(cellPointer(row, column)));
    if (readCell(input.value) !== cell) fillIn(input, String(cell || ''));
  });
  moveCursor(cursor);
  if (hadFocus) inputAt(cursor)?.focus();
});
