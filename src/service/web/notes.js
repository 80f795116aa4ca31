// The notes under the board, which say how a paste was read. They last until the board changes.

import { button, create, find, focusInPlace } from './dom.js';
import { loadPasted, pastedIndex } from './edit.js';
import { words } from './language.js';
import { draw, state } from './state.js';
import { causeOf } from './wording.js';

const nextButton = button('#next-board', () => {
  const { pastedBoards } = state;
  loadPasted(pastedBoards[(pastedIndex() + 1) % pastedBoards.length]);
});

draw(({ work, pastedBoards }) => [work.notes, pastedBoards], () => {
  const { notes } = state.work;
  const strip = find('#notes', HTMLElement);
  const hadFocus = strip.contains(document.activeElement);
  find('#note-list', HTMLElement)
    .replaceChildren(...notes.map((note) => create('p', {}, causeOf(note, words.notes, words.code))));
  strip.hidden = notes.length === 0;
  nextButton.hidden = pastedIndex() < 0;
  if (hadFocus && strip.hidden) focusInPlace(find('#undo', HTMLElement));
});
