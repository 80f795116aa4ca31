// Edit mode's tools: the size, examples, a random board and clearing.

import { fillBoard, MAX_SIDE, sameBoard } from './board.js';
import { announce, button, find } from './dom.js';
import { examples, randomBoard } from './examples.js';
import { words } from './language.js';
import { commit, draw, state } from './state.js';
import { newWork, resized } from './work.js';

/** @import { Draft } from './board.js' */

const rows = find('#rows', HTMLSelectElement);
const columns = find('#columns', HTMLSelectElement);
const example = find('#example', HTMLSelectElement);
const exampleNames = /** @type {(keyof typeof examples)[]} */ (Object.keys(examples));

/** @param {Draft} board */
export function loadBoard(board, options = state.work.options) {
  const isKnown = sameBoard(board, state.work.board); // so its result and game still hold
  commit(isKnown ? { options, uncropped: null, brokenLink: null } : newWork(board, options));
  announce(words.loaded(board.length, board[0].length));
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
  const { board, moves } = examples[exampleNames[example.selectedIndex - 1]];
  loadBoard(board, { ...state.work.options, moves });
});
button('#random', () => loadBoard(randomBoard(...chosenSize())));
button('#clear', () => loadBoard(fillBoard(...chosenSize(), () => 0)));

draw(() => [], () => {
  const prompt = new Option(words.chooseExample, '');
  prompt.disabled = true;
  example.replaceChildren(
    prompt, ...exampleNames.map((name) => new Option(words.examples[name], name)));
});

draw(({ work }) => [work.board], () => {
  const { board } = state.work;
  rows.value = String(board.length);
  columns.value = String(board[0].length);
  example.value = exampleNames.find((name) => sameBoard(examples[name].board, board)) ?? '';
});
