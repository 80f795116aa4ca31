// The grid in which a board is typed. It judges nothing: the server says which cell is wrong.

import { create, markInvalid } from './dom.js';
import { Grid } from './grid.js';
import { inEachLanguage, words } from './language.js';

/** @import { Draft } from './api.js' */

const grid = new Grid('#editor', 'gridcell', createInput);

/** @type {Draft} */
let draft = [];
/** @type {HTMLInputElement | undefined} The grid is one stop for the Tab key. */
let tabStop;
/** @type {HTMLInputElement | undefined} */
let marked;

export const frame = grid.frame;

inEachLanguage(labelInputs);

function labelInputs() {
  grid.forEach(({ companion }, row, column) => {
    companion.setAttribute('aria-label', words.cell(row + 1, column + 1));
  });
}

/**
 * Digits become a number. Any other text goes to the server as it is.
 * @param {string} text
 */
export function typedValue(text) {
  const trimmed = text.trim();
  return /^\d{0,15}$/.test(trimmed) ? Number(trimmed) : trimmed;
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
    setTabStop(input);
    input.select();
  });
  input.addEventListener('input', () => {
    draft = draft.with(row, draft[row].with(column, typedValue(input.value)));
    grid.paint(draft);
  });
  input.addEventListener('keydown', (event) => {
    const target = destination(event, input, row, column);
    if (!target) return;
    event.preventDefault();
    inputAt(target[0], target[1])?.focus();
  });
  return input;
}

/**
 * @param {number} row
 * @param {number} column
 * @returns {HTMLInputElement | undefined}
 */
function inputAt(row, column) {
  return grid.cells[row]?.[column]?.companion;
}

/** @param {HTMLInputElement | undefined} input */
function setTabStop(input) {
  if (tabStop) tabStop.tabIndex = -1;
  tabStop = input;
  if (tabStop) tabStop.tabIndex = 0;
}

/**
 * The cell to which a key leads. Left and right first move the caret through the text.
 * @param {KeyboardEvent} event
 * @param {HTMLInputElement} input
 * @param {number} row
 * @param {number} column
 */
function destination(event, input, row, column) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return null;
  switch (event.key) {
    case 'ArrowUp': return [row - 1, column];
    case 'ArrowDown': return [row + 1, column];
    case 'ArrowLeft': return input.selectionStart === 0 ? [row, column - 1] : null;
    case 'ArrowRight': return input.selectionEnd === input.value.length ? [row, column + 1] : null;
    case ' ':
    case 'Enter': return inputAt(row, column + 1) ? [row, column + 1] : [row + 1, 0];
    default: return null;
  }
}

export function getDraft() {
  return draft;
}

/** @param {Draft} next */
export function setDraft(next) {
  const hadFocus = frame.contains(document.activeElement);
  draft = next;
  grid.paint(draft);
  grid.forEach(({ companion }, row, column) => {
    companion.value = String(draft[row][column] || '');
  });
  labelInputs();
  setTabStop(inputAt(0, 0));
  if (hadFocus) tabStop?.focus();
}

/**
 * Marks and focuses the cell that an error names; null takes the mark away.
 * @param {{ row: number, column: number } | null} cell
 */
export function markCell(cell) {
  if (marked) markInvalid(marked, false);
  marked = cell ? inputAt(cell.row, cell.column) : undefined;
  if (marked) markInvalid(marked, true);
}
