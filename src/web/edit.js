// Edit mode's tools: the size, examples, a random board, pasting and clearing.

import { MAX_SIDE } from './api.js';
import { announce, button, find } from './dom.js';
import * as editor from './editor.js';
import { examples, fillBoard, randomBoard } from './examples.js';
import { inEachLanguage, words } from './language.js';
import { setBudget } from './options.js';
import { offerPasting } from './paste.js';

/** @import { Draft } from './api.js' */

const rows = find('#rows', HTMLSelectElement);
const columns = find('#columns', HTMLSelectElement);
const example = find('#example', HTMLSelectElement);
const exampleNames = /** @type {(keyof typeof examples)[]} */ (Object.keys(examples));

/** @type {Draft} The board before a run of size changes, so that shrinking loses nothing. */
let uncropped = [];
let listener = () => {};

/** @param {() => void} changed is called after every change to the board */
export function onBoardChange(changed) {
  listener = changed;
}

/** @param {Draft} draft */
export function loadBoard(draft) {
  editor.setDraft(draft);
  rows.value = String(draft.length);
  columns.value = String(draft[0].length);
  announce(words.loaded(draft.length, draft[0].length));
  edited();
}

/** @param {keyof typeof examples} name */
export function loadExample(name) {
  setBudget(examples[name].budget);
  loadBoard(examples[name].board);
  example.value = name;
}

function edited() {
  uncropped = editor.getDraft();
  example.value = '';
  listener();
}

/** @returns {[number, number]} */
function chosenSize() {
  return [Number(rows.value), Number(columns.value)];
}

function resize() {
  const source = uncropped;
  loadBoard(fillBoard(...chosenSize(), (row, column) => source[row]?.[column] ?? 0));
  uncropped = source;
}

for (const select of [rows, columns]) {
  for (let side = 1; side <= MAX_SIDE; side++) select.add(new Option(String(side)));
  select.addEventListener('change', resize);
}

inEachLanguage(() => {
  const chosen = example.value;
  const prompt = new Option(words.labels.examples, '');
  prompt.disabled = true;
  example.replaceChildren(
    prompt, ...exampleNames.map((name) => new Option(words.examples[name], name)));
  example.value = chosen;
});

example.addEventListener('change', () => loadExample(exampleNames[example.selectedIndex - 1]));
editor.frame.addEventListener('input', edited);
button('#random', () => loadBoard(randomBoard(...chosenSize())));
button('#clear', () => loadBoard(fillBoard(...chosenSize(), () => 0)));
offerPasting(editor.frame, loadBoard);
