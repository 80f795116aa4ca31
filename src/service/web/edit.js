// Edit mode's tools: the size, the list of examples and pasted boards, Random and Clear.

import { fillBoard, MAX_SIDE, sameBoard } from './board.js';
import { announce, button, find } from './dom.js';
import { examples, randomBoard } from './examples.js';
import { words } from './language.js';
import { budgetOf } from './options.js';
import { commit, draw, state, update } from './state.js';
import { newWork, resized } from './work.js';

/** @import { Problem } from './api.js' */
/** @import { Draft } from './board.js' */
/** @import { PastedBoard } from './reading.js' */

const rows = find('#rows', HTMLSelectElement);
const columns = find('#columns', HTMLSelectElement);
const example = find('#example', HTMLSelectElement);
const exampleNames = /** @type {(keyof typeof examples)[]} */ (Object.keys(examples));

/**
 * @param {Draft} board
 * @param {Problem[]} notes
 */
function loadBoard(board, options = state.work.options, notes = []) {
  const work = { ...newWork(board, options), notes };
  const { mode, game } = state.work;
  commit(sameBoard(board, state.work.board) ? { ...work, mode, game } : work);
  announce(words.loaded(board.length, board[0].length));
}

/** @param {PastedBoard} pasted */
export function loadPasted({ board, options, notes }) {
  loadBoard(board, options ?? state.work.options, notes);
  if (options) update({ remark: () => words.optionsTaken(budgetOf(options), options) });
}

/** The index of the board on the screen among the pasted boards, or -1. */
export function pastedIndex() {
  const { work, pastedBoards } = state;
  // The notes hold each board's number, and so tell equal boards apart.
  return pastedBoards.findIndex(({ board, notes }) =>
    sameBoard(board, work.board) && JSON.stringify(notes) === JSON.stringify(work.notes));
}

/** @returns {[number, number]} */
function chosenSize() {
  return [Number(rows.value), Number(columns.value)];
}

for (const select of [rows, columns]) {
  for (let side = 1; side <= MAX_SIDE; side++) select.add(new Option(String(side)));
  select.addEventListener('change', () => commit(resized(state.work, ...chosenSize())));
}
example.addEventListener('change', () => {
  const name = exampleNames.find((known) => known === example.value);
  if (name) loadBoard(examples[name].board, { ...state.work.options, moves: examples[name].moves });
  else loadPasted(state.pastedBoards[Number(example.value)]);
});
button('#random', () => loadBoard(randomBoard(...chosenSize())));
button('#clear', () => loadBoard(fillBoard(...chosenSize(), () => 0)));

draw(({ pastedBoards }) => [pastedBoards], () => {
  const prompt = new Option(words.chooseExample, '');
  prompt.disabled = true;
  const pasted = state.pastedBoards.map(({ board }, index) =>
    new Option(words.pastedBoard(index + 1, board.length, board[0].length), String(index)));
  example.replaceChildren(
    prompt, ...pasted, ...exampleNames.map((name) => new Option(words.examples[name], name)));
});

draw(({ work, pastedBoards }) => [work.board, work.notes, pastedBoards], () => {
  const { board } = state.work;
  rows.value = String(board.length);
  columns.value = String(board[0].length);
  const name = exampleNames.find((known) => sameBoard(examples[known].board, board));
  example.value = pastedIndex() >= 0 ? String(pastedIndex()) : name ?? '';
});
