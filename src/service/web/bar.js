// The bar above the board: the mode, Undo and Redo.

import { announce, button, dim, find, focusInPlace } from './dom.js';
import { words } from './language.js';
import { shownResult, shownSearch } from './results.js';
import { checkedBoard, startSearch } from './search.js';
import { amend, draw, redo, state, undo } from './state.js';
import { MODES } from './work.js';

const undoButton = button('#undo', stepBack);
const redoButton = button('#redo', stepForward);

function stepBack() {
  announce(state.past.length > 0 ? words.undone : words.nothingToUndo);
  undo();
}

function stepForward() {
  announce(state.future.length > 0 ? words.redone : words.nothingToRedo);
  redo();
}

button('#mode-edit', () => amend({ mode: 'edit' }));
button('#mode-watch', () => {
  if (shownResult(state) || shownSearch(state)) amend({ mode: 'watch' });
  else startSearch();
});
button('#mode-play', () => {
  if (!checkedBoard()) return;
  amend({ mode: 'play' });
  focusInPlace(find('#viewer', HTMLElement));
});

document.addEventListener('keydown', (event) => {
  const isInDialog = event.target instanceof Element && event.target.closest('dialog[open]');
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isInDialog) return;
  // With a Korean keyboard the Z key gives ㅋ.
  const key = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace('Key', '');
  const letter = key.toLowerCase();
  if (letter !== 'z' && letter !== 'y') return;
  event.preventDefault();
  if (letter === 'y' || event.shiftKey) stepForward();
  else stepBack();
});

draw(({ work }) => [work.mode], () => {
  const { mode } = state.work;
  const focused = document.activeElement;
  for (const name of MODES) {
    find(`#mode-${name}`, HTMLElement).setAttribute('aria-pressed', String(name === mode));
  }
  for (const part of document.querySelectorAll('[data-modes]')) {
    part.toggleAttribute('hidden', !part.getAttribute('data-modes')?.includes(mode));
  }
  if (focused?.closest('[hidden]')) focusInPlace(find(`#mode-${mode}`, HTMLElement));
});

draw(({ past, future }) => [past, future], () => {
  dim(undoButton, state.past.length === 0);
  dim(redoButton, state.future.length === 0);
});
