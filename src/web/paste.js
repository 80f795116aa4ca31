// Takes a board as text, in a dialog or straight into the page, and has the server read it.

import { Latest, readBoard } from './api.js';
import { button, find } from './dom.js';
import { Notice } from './notice.js';

/** @import { Board, Problem } from './api.js' */

const dialog = find('#paste-dialog', HTMLDialogElement);
const field = find('#paste-text', HTMLTextAreaElement);
const notice = new Notice('#paste-problem');
const reading = new Latest();

/** @param {Problem} problem */
function selectCulprit({ line, column }) {
  field.focus();
  if (!line || !column) return;
  const lines = field.value.split('\n');
  const characters = [...lines[line - 1] ?? ''];
  const start = [...lines.slice(0, line - 1), characters.slice(0, column - 1).join('')].join('\n');
  const culprit = /^[^\s,;\]}]*/.exec(characters.slice(column - 1).join(''))?.[0] ?? '';
  field.setSelectionRange(start.length, start.length + Math.max(1, culprit.length));
}

/** @param {(board: Board) => void} load */
async function readField(load) {
  notice.clear();
  try {
    const board = await readBoard(field.value, reading.renew());
    dialog.close();
    load(board);
  } catch (error) {
    const problem = notice.report(error);
    if (!problem) return;
    if (!dialog.open) dialog.showModal();
    selectCulprit(problem);
  }
}

/**
 * @param {HTMLElement} grid
 * @param {(board: Board) => void} load
 */
export function offerPasting(grid, load) {
  button('#paste', () => {
    dialog.showModal();
    field.select();
  });
  button('#paste-close', () => {
    reading.renew();
    dialog.close();
  });
  dialog.addEventListener('cancel', () => reading.renew());
  find('#paste-form', HTMLFormElement).addEventListener('submit', (event) => {
    event.preventDefault();
    readField(load);
  });

  grid.addEventListener('input', () => reading.renew());
  document.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isOneCell = /^\s*\w*\s*$/.test(text);
    if (isOneCell || document.activeElement?.matches('#paste-text, #other-budget')) return;
    event.preventDefault();
    field.value = text;
    readField(load);
  });
}
